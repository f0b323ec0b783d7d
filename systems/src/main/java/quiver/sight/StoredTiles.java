package quiver.sight;

import java.util.stream.IntStream;
import quiver.state.StateReader;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** Reads lists of packed tiles from a snapshot. */
final class StoredTiles {
    private StoredTiles() {}

    /** Refuses a tile that is off the map. */
    static int[] read(StateReader in, String name, Terrain terrain) {
        int[] tiles = in.getInts(name, in.length(name), 0, Integer.MAX_VALUE);
        in.require(
                IntStream.of(tiles).allMatch(tile -> terrain.contains(Tile.x(tile), Tile.y(tile))),
                name,
                "leave the map");
        return tiles;
    }
}
