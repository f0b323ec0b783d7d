package quiver.collision;

import java.util.List;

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

    static Bounds around(List<Corner> corners) {
        return corners.stream()
                .map(corner -> new Bounds(corner.x(), corner.y(), 0, 0))
                .reduce(Bounds::union)
                .orElseThrow();
    }

    /** Whether these, moved by dx,dy, touch the others or come within rounding of it. */
    boolean meet(double dx, double dy, Bounds other) {
        return Math.abs(x + dx - other.x) <= halfWidth + other.halfWidth + Probe.MARGIN
                && Math.abs(y + dy - other.y) <= halfHeight + other.halfHeight + Probe.MARGIN;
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
