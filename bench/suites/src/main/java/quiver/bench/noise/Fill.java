package quiver.bench.noise;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.worldgen.Noise;
import squidpony.squidmath.FastNoise;

/** Fills 1024x1024 floats with Perlin noise, with a new seed each time. Both sides ease with the quintic. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class Fill extends Suite {
    static final int SIDE = 1024;

    @Param({"8", "64"})
    public int wavelength;

    @Param({"1", "4"})
    public int octaves;

    private final float[] values = new float[SIDE * SIDE];
    private Noise noise;
    private FastNoise fastNoise;
    private int seed;

    @Setup
    public void setUp() {
        noise = new Noise(wavelength, octaves, 0);
        fastNoise = new FastNoise(0, 1f / wavelength, FastNoise.PERLIN_FRACTAL, octaves, 2, 0.5f);
        fastNoise.setInterpolation(FastNoise.QUINTIC);
    }

    @Benchmark
    public float[] quiver() {
        noise.reseed(seed++);
        noise.fill(values, 0, 0, SIDE, SIDE);
        return values;
    }

    /** Calls the Perlin methods directly, past the switch on the kind of noise. */
    @Benchmark
    public float[] squidLib() {
        fastNoise.setSeed(seed++);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                values[y * SIDE + x] = octaves == 1 ? fastNoise.getPerlin(x, y) : fastNoise.getPerlinFractal(x, y);
            }
        }
        return values;
    }
}
