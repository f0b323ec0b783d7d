/** Which entities are on which tile. */
@NullMarked
package quiver.index;

import org.jspecify.annotations.NullMarked;
