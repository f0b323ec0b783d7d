package quiver.collision;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quiver.state.StateHasher;

/**
 * An immutable convex or concave polygon, from {@link Shape#polygon}. A test against it takes time in proportion to
 * its corners, and against another polygon at worst to the product of their corners.
 */
public final class Polygon extends Shape {
    /** The most points that a polygon may have. */
    public static final int MAX_POINTS = 1024;

    private final Outline outline;
    private final Triangles triangles;

    Polygon(List<Corner> corners) {
        super(Bounds.around(corners));
        outline = new Outline(corners);
        triangles = new Triangles(corners);
    }

    /** How many corners there are, clockwise on a screen whose y points down. Points on a straight run are dropped. */
    public int cornerCount() {
        return outline.edges.length;
    }

    public float x(int corner) {
        return (float) outline.edges[corner].fromX;
    }

    public float y(int corner) {
        return (float) outline.edges[corner].fromY;
    }

    @Override
    boolean contains(double x, double y) {
        return Math.abs(x - bounds.x) <= bounds.halfWidth + Probe.MARGIN
                && Math.abs(y - bounds.y) <= bounds.halfHeight + Probe.MARGIN
                && outline.contains(x, y);
    }

    @Override
    boolean overlaps(QueryShape mover) {
        return contains(mover.x, mover.y) || outline.isOverlapped(mover);
    }

    @Override
    boolean overlaps(double x, double y, Shape other, double grain, QueryShape mover) {
        return other instanceof Polygon polygon
                ? triangles.overlap(x, y, polygon.triangles, polygon.bounds, QueryShape.slop(grain, outline.thickness))
                : other.overlaps(-x, -y, this, grain, mover);
    }

    @Override
    void sweep(QueryShape mover, Impact impact) {
        if (contains(mover.x, mover.y)) {
            outline.sweepFromInside(mover, impact);
        }
        if (mover.isPoint()) {
            outline.sweepPoint(mover, impact);
        } else {
            outline.sweepArea(mover, impact);
        }
    }

    @Override
    void hash(StateHasher hasher) {
        outline.hash(hasher.add("polygon"));
    }

    @Override
    public String toString() {
        return IntStream.range(0, cornerCount())
                .mapToObj(i -> x(i) + "," + y(i))
                .collect(Collectors.joining(", ", "polygon(", ")"));
    }
}
