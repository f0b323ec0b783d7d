/** Tile coordinates, sets of tiles and terrain. Nothing here needs a world. */
@NullMarked
package quiver.tiles;

import org.jspecify.annotations.NullMarked;
