package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * One layer of Perlin noise.
 *
 * <p>Blend the two gradients at the ends of a cell's top edge, and what is left is a straight line in y: a level, and a
 * slope. The bottom edge gives another. Neither depends on y, so a fill works them out once for each row of cells, and
 * the loop over a row of tiles is a few multiplications that the JIT vectorises.
 */
final class Octave {
    private static final int DIRECTION_BITS = 6;
    private static final float[] GRADIENT_X = gradients(0);
    private static final float[] GRADIENT_Y = gradients(-Math.PI / 2);

    /** Unit gradients reach 1/√2 at most. A little less than √2 leaves room for rounding. */
    private static final double TO_UNIT_RANGE = 1.4142;

    private final double frequency;
    private final float weight;
    double shiftX;
    double shiftY;
    private long seed;

    // For each tile of the row last filled: its cell, how far across the cell it is, and that eased.
    private int[] cells = IntArrays.EMPTY_ARRAY;
    private float[] across = new float[0];
    private float[] eased = new float[0];
    private int preparedLeft;
    private int preparedWidth;
    private Edge upper = new Edge(0);
    private Edge lower = new Edge(0);

    /** The blended gradients along one line of the lattice. */
    private static final class Edge {
        static final long STALE = Long.MIN_VALUE;

        final float[] levels;
        final float[] slopes;
        long line = STALE;

        Edge(int width) {
            levels = new float[width];
            slopes = new float[width];
        }
    }

    Octave(double frequency, double share) {
        this.frequency = frequency;
        weight = (float) (share * TO_UNIT_RANGE);
    }

    /** The shift keeps the lattice points of different octaves, at which each is zero, from lining up. */
    void reseed(long seed, double shiftX, double shiftY) {
        this.seed = seed;
        this.shiftX = shiftX;
        this.shiftY = shiftY;
        preparedWidth = 0;
    }

    float at(double x, double y) {
        double u = x * frequency + shiftX;
        double v = y * frequency + shiftY;
        double cell = Math.floor(u);
        double line = Math.floor(v);
        float dx = (float) (u - cell);
        float dy = (float) (v - line);
        float easedX = ease(dx);
        float easedY = ease(dy);
        float above = alongEdge(wrap(cell), wrap(line), dx, easedX, dy);
        float below = alongEdge(wrap(cell), wrap(line) + 1, dx, easedX, dy - 1);
        return above * (weight * (1 - easedY)) + below * (weight * easedY);
    }

    void addRow(float[] sums, int left, double y, int width) {
        if (left != preparedLeft || width != preparedWidth) {
            prepareColumns(left, width);
        }
        double v = y * frequency + shiftY;
        double line = Math.floor(v);
        prepareEdges(wrap(line));
        float dy = (float) (v - line);
        float easedY = ease(dy);
        blendEdges(sums, width, dy, weight * (1 - easedY), weight * easedY);
    }

    void reserve(int width) {
        if (cells.length < width) {
            cells = new int[width];
            across = new float[width];
            eased = new float[width];
            upper = new Edge(width);
            lower = new Edge(width);
        }
    }

    float gradientX(int cell, int line) {
        return GRADIENT_X[direction(cell, line)];
    }

    float gradientY(int cell, int line) {
        return GRADIENT_Y[direction(cell, line)];
    }

    private void blendEdges(float[] sums, int width, float dy, float upperShare, float lowerShare) {
        float[] upperLevels = upper.levels;
        float[] upperSlopes = upper.slopes;
        float[] lowerLevels = lower.levels;
        float[] lowerSlopes = lower.slopes;
        float lowerDy = dy - 1;
        for (int i = 0; i < width; i++) {
            sums[i] += (upperLevels[i] + upperSlopes[i] * dy) * upperShare
                    + (lowerLevels[i] + lowerSlopes[i] * lowerDy) * lowerShare;
        }
    }

    private float alongEdge(int cell, int line, float dx, float easedX, float dy) {
        int west = direction(cell, line);
        int east = direction(cell + 1, line);
        return level(west, east, dx, easedX) + slope(west, east, easedX) * dy;
    }

    private void prepareColumns(int left, int width) {
        reserve(width);
        for (int i = 0; i < width; i++) {
            double u = ((double) left + i) * frequency + shiftX;
            double cell = Math.floor(u);
            cells[i] = wrap(cell);
            across[i] = (float) (u - cell);
            eased[i] = ease(across[i]);
        }
        preparedLeft = left;
        preparedWidth = width;
        upper.line = Edge.STALE;
        lower.line = Edge.STALE;
    }

    private void prepareEdges(int line) {
        if (lower.line == line) {
            Edge spare = upper;
            upper = lower;
            lower = spare;
        }
        prepare(upper, line);
        prepare(lower, line + 1);
    }

    private void prepare(Edge edge, int line) {
        if (edge.line == line) {
            return;
        }
        edge.line = line;
        for (int i = 0; i < preparedWidth; ) {
            int cell = cells[i];
            int west = direction(cell, line);
            int east = direction(cell + 1, line);
            do {
                edge.levels[i] = level(west, east, across[i], eased[i]);
                edge.slopes[i] = slope(west, east, eased[i]);
            } while (++i < preparedWidth && cells[i] == cell);
        }
    }

    private static float level(int west, int east, float dx, float easedX) {
        return blend(GRADIENT_X[west] * dx, GRADIENT_X[east] * (dx - 1), easedX);
    }

    private static float slope(int west, int east, float easedX) {
        return blend(GRADIENT_Y[west], GRADIENT_Y[east], easedX);
    }

    private int direction(int cell, int line) {
        long mixed = seed + cell * 0x9E3779B97F4A7C15L + line * 0xC2B2AE3D27D4EB4FL;
        return (int) (((mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L) >>> (Long.SIZE - DIRECTION_BITS));
    }

    /** The lattice repeats after 2^32 cells, where a plain cast would stick at the last. */
    private static int wrap(double whole) {
        return (int) (long) whole;
    }

    private static float blend(float from, float to, float share) {
        return from + (to - from) * share;
    }

    /** Perlin's quintic, whose first two derivatives are zero at both ends. */
    private static float ease(float t) {
        return t * t * t * (t * (t * 6 - 15) + 10);
    }

    private static float[] gradients(double phase) {
        float[] parts = new float[1 << DIRECTION_BITS];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = (float) StrictMath.cos(phase + 2 * Math.PI * (i + 0.5) / parts.length);
        }
        return parts;
    }
}
