package quiver.collision;

import java.math.BigDecimal;

/** A point of an outline. Only the making of shapes uses it, so its tests can afford to be exact. */
record Corner(float x, float y) {
    private static final double ROUNDING_BOUND = 1e-15;

    Corner {
        // Adding zero turns -0 into 0, so that equal points are equal records.
        x += 0f;
        y += 0f;
    }

    /** The sign of the cross product of b - a and c - a: 0 when the three lie on one line. */
    static int turn(Corner a, Corner b, Corner c) {
        double first = ((double) b.x - a.x) * ((double) c.y - a.y);
        double second = ((double) b.y - a.y) * ((double) c.x - a.x);
        if (Math.abs(first - second) >= ROUNDING_BOUND * (Math.abs(first) + Math.abs(second))) {
            return (int) Math.signum(first - second);
        }
        return minus(b.x, a.x)
                .multiply(minus(c.y, a.y))
                .compareTo(minus(b.y, a.y).multiply(minus(c.x, a.x)));
    }

    private static BigDecimal minus(float a, float b) {
        return new BigDecimal(a).subtract(new BigDecimal(b));
    }

    /** Whether this lies on the segment from a to b, ends included. */
    boolean isOn(Corner a, Corner b) {
        return x >= Math.min(a.x, b.x)
                && x <= Math.max(a.x, b.x)
                && y >= Math.min(a.y, b.y)
                && y <= Math.max(a.y, b.y)
                && turn(a, b, this) == 0;
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
