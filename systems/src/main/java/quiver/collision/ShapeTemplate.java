package quiver.collision;

import java.util.List;
import quiver.state.StateHasher;

/**
 * The solid form of one type of object: an immutable list of shapes, which may overlap. Make one for each type and
 * keep it; all its instances, in any number of {@link Colliders}, share it. Templates are equal only to themselves.
 *
 * <p>Making one allocates. A query that comes within an instance's bounds checks the bounds of each of its shapes, so
 * add far-flung shapes as instances of their own.
 */
public final class ShapeTemplate {
    final Bounds bounds;
    final double reach;
    final int gridLevel;
    final long fingerprint;

    private final List<Shape> shapes;

    private ShapeTemplate(List<Shape> shapes) {
        this.shapes = shapes;
        bounds =
                shapes.stream().map(shape -> shape.bounds).reduce(Bounds::union).orElseThrow();
        reach = bounds.reach();
        gridLevel = GridLevel.keyFor(bounds);
        StateHasher hasher = new StateHasher();
        shapes.forEach(shape -> shape.hash(hasher));
        fingerprint = hasher.hash();
    }

    public static ShapeTemplate of(Shape... shapes) {
        return of(List.of(shapes));
    }

    public static ShapeTemplate of(List<? extends Shape> shapes) {
        if (shapes.isEmpty()) {
            throw new IllegalArgumentException("A template needs at least one shape.");
        }
        return new ShapeTemplate(List.copyOf(shapes));
    }

    /** The shapes: the same unmodifiable list on every call. */
    public List<Shape> shapes() {
        return shapes;
    }

    @Override
    public String toString() {
        return shapes.toString();
    }
}
