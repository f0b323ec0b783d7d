package quiver.bench;

import java.util.stream.IntStream;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** Places to stand, for benchmarks that need many. */
public final class FloorTiles {
    private FloorTiles() {}

    /** Walkable {@link Tile}s drawn evenly from a terrain, the same ones every time. */
    public static int[] draw(Terrain terrain, int count) {
        RandomStream random = new RandomStream(1, "floor tiles");
        return IntStream.generate(() -> Tile.of(random.nextInt(terrain.width()), random.nextInt(terrain.height())))
                .filter(tile -> terrain.isWalkable(Tile.x(tile), Tile.y(tile)))
                .limit(count)
                .toArray();
    }
}
