package quiver.bench.worldgen;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import quiver.tiles.Terrain;
import quiver.worldgen.LevelGenerator;

/** Makes another level in place. */
@SuppressWarnings("NullAway.Init")
public class Regenerate extends Levels {
    private LevelGenerator generator;
    private Terrain terrain;

    @Setup
    public void setUp() {
        generator = kind.generator(side, side);
        terrain = generator.generate(-1);
    }

    @Benchmark
    public Terrain quiver() {
        generator.generate(seed++, terrain);
        return terrain;
    }
}
