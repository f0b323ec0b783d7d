package quiver.tiled.level;

import java.util.List;
import quiver.tiled.Point;

/** The smallest box that holds some points. That of none is the point 0,0. */
record Extent(double minX, double minY, double maxX, double maxY) {
    static Extent of(List<Point> points) {
        return points.stream()
                .map(point -> new Extent(point.x(), point.y(), point.x(), point.y()))
                .reduce(Extent::union)
                .orElse(new Extent(0, 0, 0, 0));
    }

    Extent union(Extent other) {
        return new Extent(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY));
    }

    Point centre() {
        return new Point((minX + maxX) / 2, (minY + maxY) / 2);
    }

    /** Whether it still has an area as floats. */
    boolean hasArea() {
        return (float) minX < (float) maxX && (float) minY < (float) maxY;
    }
}
