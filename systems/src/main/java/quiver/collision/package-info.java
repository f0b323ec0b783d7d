/** Point, overlap and swept queries against instances of shared shape templates. Nothing here needs a world. */
@NullMarked
package quiver.collision;

import org.jspecify.annotations.NullMarked;
