package quiver.worldgen;

import quiver.tiles.Terrain;

/** Chooses tiles. Keep one in a field: a lambda that captures variables allocates each time it is evaluated. */
@FunctionalInterface
public interface TileFilter {
    TileFilter ALL = (x, y) -> true;

    boolean allows(int x, int y);

    /** Walkable tiles with eight walkable neighbours. Blocking one cannot cut a way off. */
    static TileFilter inTheOpen(Terrain terrain) {
        TileFilter walkable = terrain::isWalkable;
        return walkable::allowsAround;
    }

    /** Whether a tile and its eight neighbours are all allowed. */
    default boolean allowsAround(int x, int y) {
        for (int row = y - 1; row <= y + 1; row++) {
            if (!allows(x - 1, row) || !allows(x, row) || !allows(x + 1, row)) {
                return false;
            }
        }
        return true;
    }
}
