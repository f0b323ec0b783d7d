/** How long a Tiled map takes to load. */
@NullMarked
package quiver.bench.tiled;

import org.jspecify.annotations.NullMarked;
