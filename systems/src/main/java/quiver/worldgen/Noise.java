package quiver.worldgen;

import java.util.Arrays;

/**
 * Perlin noise with octaves: smooth random values from -1 to 1, the same for a seed on every JDK. Each octave has half
 * the wavelength of the one before.
 *
 * <p>{@link #at} costs four hashes an octave. The fills give exactly the same values for a fraction of that, since
 * they blend each row of gradients once for all the tiles beside it. They keep 28 bytes an octave for each tile of the
 * widest row so far, and only a wider one allocates. Use one thread at a time.
 */
public final class Noise {
    public static final int MAX_OCTAVES = 16;

    private static final double MIN_WAVELENGTH = 1e-3;

    private final Octave[] octaves;
    private final LevelRandom random = new LevelRandom();
    private float[] sums = new float[0];

    /** Noise in which each octave has half the weight of the one before. */
    public Noise(double wavelength, int octaves, long seed) {
        this(wavelength, octaves, 0.5, seed);
    }

    /**
     * @param wavelength the spacing of the first octave's gradients, in tiles, which is about the size of a hill
     * @param gain the weight of each octave relative to the one before; more is rougher
     */
    public Noise(double wavelength, int octaves, double gain, long seed) {
        if (!(wavelength >= MIN_WAVELENGTH) || Double.isInfinite(wavelength)) {
            throw new IllegalArgumentException(
                    "The wavelength must be a finite number of tiles, 0.001 or more, not " + wavelength + ".");
        }
        if (octaves < 1 || octaves > MAX_OCTAVES) {
            throw new IllegalArgumentException("Noise has from 1 to " + MAX_OCTAVES + " octaves, not " + octaves + ".");
        }
        if (!(gain > 0 && gain <= 1)) {
            throw new IllegalArgumentException("The gain must be more than 0 and at most 1, not " + gain + ".");
        }
        double total = 0;
        for (int i = 0; i < octaves; i++) {
            total += StrictMath.pow(gain, i);
        }
        this.octaves = new Octave[octaves];
        for (int i = 0; i < octaves; i++) {
            this.octaves[i] = new Octave((1 << i) / wavelength, StrictMath.pow(gain, i) / total);
        }
        reseed(seed);
    }

    /** Becomes the noise of another seed, without allocating. */
    public void reseed(long seed) {
        random.restart(seed);
        for (Octave octave : octaves) {
            octave.reseed(random.bits(), random.fraction(), random.fraction());
        }
    }

    /** The value at any point. It is NaN if a coordinate is not finite. */
    public float at(double x, double y) {
        float sum = 0;
        for (Octave octave : octaves) {
            sum += octave.at(x, y);
        }
        return sum;
    }

    /** Writes the values of a rectangle of tiles, in reading order, to the start of an array. */
    public void fill(float[] values, int left, int top, int width, int height) {
        if (width < 0 || height < 0 || (long) width * height > values.length) {
            throw new IllegalArgumentException(
                    "An array of " + values.length + " cannot be filled with " + width + "x" + height + " values.");
        }
        if (sums.length < width && height > 0) {
            sums = new float[width];
        }
        for (int row = 0; row < height; row++) {
            sumRow(sums, left, (double) top + row, width);
            System.arraycopy(sums, 0, values, row * width, width);
        }
    }

    /**
     * Fills the whole array with the values of a row of tiles. It is fastest when rows are asked for from the top down.
     */
    public void fillRow(float[] values, int left, int y) {
        sumRow(values, left, y, values.length);
    }

    /** Makes room for fills of this width. */
    void reserve(int width) {
        for (Octave octave : octaves) {
            octave.reserve(width);
        }
    }

    Octave octave(int index) {
        return octaves[index];
    }

    private void sumRow(float[] row, int left, double y, int width) {
        Arrays.fill(row, 0, width, 0);
        for (Octave octave : octaves) {
            octave.addRow(row, left, y, width);
        }
    }
}
