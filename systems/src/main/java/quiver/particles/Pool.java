package quiver.particles;

/**
 * The particles' columns, with no holes. Those born in this frame come last, so that the frame can skip them.
 *
 * <pre>
 * 0 ....... olderCount ....... count ........ capacity
 *   earlier            newborn         free
 * </pre>
 */
final class Pool {
    // A position is a tile and an offset from its corner, which is as precise at the far end of a map as at 0,0.
    final int[] tileX;
    final int[] tileY;
    final float[] x;
    final float[] y;
    final float[] dx;
    final float[] dy;
    final float[] altitude;
    final float[] climb;
    final float[] gravity;
    final float[] angle;
    final float[] spin;
    final float[] life;
    final float[] fadeRate;
    final float[] opacity;

    /** The seconds until it next meets the ground, the edge of its tile or its end. */
    final float[] coastTime;

    /** Which of those it meets. */
    final byte[] meeting;

    final ParticleStyle[] style;
    final int[] sprite;
    final long[] cut;
    final byte[] flips;

    // Bounds on every particle since the pool was last empty, for culling.
    float largestRadius;
    float greatestSpeed;

    private final AgeOrder ages;
    private int count;
    private int olderCount;

    Pool(int capacity) {
        tileX = new int[capacity];
        tileY = new int[capacity];
        x = new float[capacity];
        y = new float[capacity];
        dx = new float[capacity];
        dy = new float[capacity];
        altitude = new float[capacity];
        climb = new float[capacity];
        gravity = new float[capacity];
        angle = new float[capacity];
        spin = new float[capacity];
        life = new float[capacity];
        fadeRate = new float[capacity];
        opacity = new float[capacity];
        coastTime = new float[capacity];
        meeting = new byte[capacity];
        style = new ParticleStyle[capacity];
        sprite = new int[capacity];
        cut = new long[capacity];
        flips = new byte[capacity];
        ages = new AgeOrder(capacity);
    }

    int capacity() {
        return x.length;
    }

    int count() {
        return count;
    }

    int olderCount() {
        return olderCount;
    }

    void startFrame() {
        olderCount = count;
    }

    /** Returns a row whose every column is still to be written. */
    int add() {
        int row = count < capacity() ? count++ : vacate(ages.oldest());
        ages.addNewest(row);
        return row;
    }

    /** Raises the bounds to hold for particles that are about to be added. */
    void expect(float radius, float speed) {
        largestRadius = count == 0 ? radius : Math.max(largestRadius, radius);
        greatestSpeed = count == 0 ? speed : Math.max(greatestSpeed, speed);
    }

    int nextWithin(int from, float left, float top, float right, float bottom) {
        for (int row = from; row < count; row++) {
            float across = tileX[row] + x[row];
            if (across >= left && across <= right) {
                float down = tileY[row] + y[row] - altitude[row];
                if (down >= top && down <= bottom) {
                    return row;
                }
            }
        }
        return count;
    }

    /** Lower rows stay where they are. */
    void remove(int row) {
        int hole = vacate(row);
        move(--count, hole);
    }

    void clear() {
        count = 0;
        olderCount = 0;
        ages.clear();
    }

    /** Takes a particle out, and returns the hole that this leaves among the newborn. */
    private int vacate(int row) {
        ages.remove(row);
        if (row >= olderCount) {
            return row;
        }
        move(--olderCount, row);
        return olderCount;
    }

    private void move(int from, int to) {
        if (from == to) {
            return;
        }
        ages.move(from, to);
        tileX[to] = tileX[from];
        tileY[to] = tileY[from];
        x[to] = x[from];
        y[to] = y[from];
        dx[to] = dx[from];
        dy[to] = dy[from];
        altitude[to] = altitude[from];
        climb[to] = climb[from];
        gravity[to] = gravity[from];
        angle[to] = angle[from];
        spin[to] = spin[from];
        life[to] = life[from];
        fadeRate[to] = fadeRate[from];
        opacity[to] = opacity[from];
        coastTime[to] = coastTime[from];
        meeting[to] = meeting[from];
        style[to] = style[from];
        sprite[to] = sprite[from];
        cut[to] = cut[from];
        flips[to] = flips[from];
    }
}
