package quiver.bench.worldgen;

import org.openjdk.jmh.annotations.Benchmark;
import quiver.tiles.Terrain;

/** Makes a generator, a terrain and a level. */
public class FirstBuild extends Levels {
    @Benchmark
    public Terrain quiver() {
        return kind.generator(side, side).generate(seed++);
    }
}
