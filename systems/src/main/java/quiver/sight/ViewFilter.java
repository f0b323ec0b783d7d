package quiver.sight;

import quiver.tiles.TileSet;

/** Takes tiles out of the views of some viewers, after they are cast. */
interface ViewFilter {
    /** Only the world's thread stores such a view. Any other caller needs an answer that changes nothing. */
    void narrow(int viewer, int x, int y, TileSet view);
}
