package quiver.worldgen;

import it.unimi.dsi.fastutil.floats.FloatArrays;

/** Noise that knows its own spread over one map, so that each seed can give the same share of lake or of desert. */
final class Relief {
    private static final int SAMPLES_PER_SIDE = 40;

    final Noise noise;

    private final int width;
    private final int height;
    private final int columns;
    private final float[] samples;

    Relief(int width, int height, Noise noise) {
        this.width = width;
        this.height = height;
        this.noise = noise;
        columns = samplesAlong(width);
        samples = new float[columns * samplesAlong(height)];
    }

    void reseed(long seed) {
        noise.reseed(seed);
        int rows = samples.length / columns;
        for (int i = 0; i < samples.length; i++) {
            int row = i / columns;
            samples[i] = noise.at((i % columns + 0.5) * width / columns, (row + 0.5) * height / rows);
        }
        FloatArrays.quickSort(samples);
    }

    /** The value that about this share of the map lies below. */
    float quantile(float share) {
        return samples[(int) (share * samples.length)];
    }

    private static int samplesAlong(int side) {
        return Math.max(3, Math.min(side / 4, SAMPLES_PER_SIDE));
    }
}
