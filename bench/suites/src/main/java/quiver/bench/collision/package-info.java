/** Point, overlap and swept queries against stumps and rocks. There is no peer. */
@NullMarked
package quiver.bench.collision;

import org.jspecify.annotations.NullMarked;
