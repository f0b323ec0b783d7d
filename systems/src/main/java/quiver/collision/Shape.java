package quiver.collision;

import quiver.state.StateHasher;

/**
 * A solid box, circle or polygon, in tiles from the origin of its {@link ShapeTemplate}. Shapes are immutable, so
 * any number of templates and threads may share one. Making one allocates; using it does not.
 */
public abstract sealed class Shape permits Box, Circle, Polygon {
    /** The greatest magnitude of a shape's coordinates and of an instance's position, in tiles. */
    public static final int MAX_COORDINATE = 65_536;

    /** No instance reaches this far from the origin. */
    static final double HORIZON = 4.0 * MAX_COORDINATE;

    final Bounds bounds;

    Shape(Bounds bounds) {
        this.bounds = bounds;
    }

    /** An axis-aligned box between two corners. */
    public static Box box(float minX, float minY, float maxX, float maxY) {
        checkCoordinates("A box", minX, minY);
        checkCoordinates("A box", maxX, maxY);
        if (minX >= maxX || minY >= maxY) {
            throw new IllegalArgumentException("The box from " + minX + "," + minY + " to " + maxX + "," + maxY
                    + " has no area. Give its least corner, then its greatest.");
        }
        return new Box(minX, minY, maxX, maxY);
    }

    public static Circle circle(float x, float y, float radius) {
        checkCoordinates("A circle", x, y);
        if (!(radius > 0 && radius <= MAX_COORDINATE)) {
            throw new IllegalArgumentException(
                    "A circle's radius must be above 0 and at most " + MAX_COORDINATE + ", not " + radius + ".");
        }
        return new Circle(x, y, radius);
    }

    /**
     * A convex or concave polygon from {@code x0, y0, x1, y1, ...}, in either winding. Repeated neighbours, such as a
     * last point equal to the first, count once. An outline that crosses or touches itself, or has no area, is refused.
     */
    public static Polygon polygon(float... coordinates) {
        return new Polygon(Corners.of(coordinates));
    }

    static void checkCoordinates(String owner, float x, float y) {
        if (!(Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE)) {
            throw new IllegalArgumentException(owner + " needs finite coordinates within " + MAX_COORDINATE
                    + " tiles of the origin, not " + x + "," + y + ".");
        }
    }

    /** Whether the point is inside or on the boundary. */
    abstract boolean contains(double x, double y);

    /** Whether the mover, at its start, is deeper in this shape than its slop. */
    abstract boolean overlaps(QueryShape mover);

    /** Whether this shape, moved by x,y, overlaps the other. The mover is scratch space. */
    abstract boolean overlaps(double x, double y, Shape other, double grain, QueryShape mover);

    /** Records in the impact where the mover runs into this shape. */
    abstract void sweep(QueryShape mover, Impact impact);

    abstract void hash(StateHasher hasher);
}
