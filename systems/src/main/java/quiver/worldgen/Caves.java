package quiver.worldgen;

import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

/**
 * A plain cave of wall and floor, in one call: a steady input for tests and benchmarks. For a level to play in, see
 * {@link Caverns}. Time and memory are linear in the area.
 */
public final class Caves {
    private static final double INITIAL_ROCK = 0.44;
    private static final int SMOOTHING_PASSES = 4;

    private Caves() {}

    /** A walled cave whose floor is all connected by straight steps. A seed gives the same cave on every JDK. */
    public static Terrain generate(int width, int height, long seed) {
        Terrain terrain = new Terrain(width, height, TerrainType.WALL);
        if (width < 3 || height < 3) {
            return terrain;
        }
        RandomStream random = new RandomStream(seed, "caves");
        BitGrid open = new BitGrid(width, height);
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                open.setIf(x, y, !random.chance(INITIAL_ROCK));
            }
        }
        Automaton.smooth(open, new BitGrid(width, height), SMOOTHING_PASSES);
        // The automaton can fill a tiny map completely.
        open.set(width / 2, height / 2);

        Pockets pockets = new Pockets(width, height);
        int largest = pockets.findLargest(open, 1, (x, y) -> {});
        pockets.begin(open);
        pockets.take(largest);
        pockets.forEachTile((x, y) -> terrain.set(x, y, TerrainType.FLOOR));
        return terrain;
    }
}
