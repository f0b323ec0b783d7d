/** Moving entities between tiles, and asking who is where. */
@NullMarked
package quiver.bench.tiles;

import org.jspecify.annotations.NullMarked;
