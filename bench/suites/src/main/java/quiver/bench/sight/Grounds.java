package quiver.bench.sight;

import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.worldgen.Caves;

/** The generated maps of this suite. */
final class Grounds {
    private static final double TREES = 0.1;

    private Grounds() {}

    static Terrain named(String name, int side) {
        return switch (name) {
            case "cave" -> Caves.generate(side, side, 1);
            case "forest" -> forest(side);
            default -> throw new IllegalArgumentException("The ground must be cave or forest, not " + name + ".");
        };
    }

    private static Terrain forest(int side) {
        Terrain terrain = new Terrain(side, side, TerrainType.FLOOR);
        RandomStream random = new RandomStream(1, "forest");
        for (int i = 0; i < side * side; i++) {
            if (random.chance(TREES)) {
                terrain.set(i % side, i / side, TerrainType.TREE);
            }
        }
        return terrain;
    }
}
