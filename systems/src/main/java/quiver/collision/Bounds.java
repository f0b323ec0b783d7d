package quiver.collision;

/** An axis-aligned box around something, as its centre and half sizes. Not a record, which JOL could not measure. */
final class Bounds {
    final double x;
    final double y;
    final double halfWidth;
    final double halfHeight;

    Bounds(double x, double y, double halfWidth, double halfHeight) {
        this.x = x;
        this.y = y;
        this.halfWidth = halfWidth;
        this.halfHeight = halfHeight;
    }

    static Bounds between(double minX, double minY, double maxX, double maxY) {
        return new Bounds((minX + maxX) / 2, (minY + maxY) / 2, (maxX - minX) / 2, (maxY - minY) / 2);
    }

    Bounds union(Bounds other) {
        return between(
                Math.min(x - halfWidth, other.x - other.halfWidth),
                Math.min(y - halfHeight, other.y - other.halfHeight),
                Math.max(x + halfWidth, other.x + other.halfWidth),
                Math.max(y + halfHeight, other.y + other.halfHeight));
    }

    /** The greatest magnitude of any coordinate within. */
    double reach() {
        return Math.max(Math.abs(x) + halfWidth, Math.abs(y) + halfHeight);
    }
}
