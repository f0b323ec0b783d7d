package quiver.collision;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import quiver.internal.parallel.SafeToRead;

/**
 * Point, overlap and swept queries against the instances of a {@link Colliders}, which is itself one of these.
 *
 * <p>Touching is not overlapping. A sweep is stopped only by a shape that it would go deeper into, so it slides along
 * surfaces, leaves them freely, and can walk out of a shape that it starts in. A query with a number that is not
 * finite, or with a negative size, finds nothing.
 *
 * <p>A query costs the cells that it covers and the instances in them; for a sweep, that is its length up to the first
 * hit. Nothing allocates, besides result lists and scratch space growing to their largest need. Queries fill lists
 * rather than call back, so anything may be done while reading the results.
 *
 * <p>Each of these objects has scratch space, and so serves one thread at a time, except that a {@link Colliders} has some
 * for each thread. While no instance is added, moved or removed, any number of
 * these objects may be used at once.
 *
 * <h2>Contact rules</h2>
 *
 * <ul>
 *   <li>A mover that is touching a surface and moves into it hits at time 0. A circle or box that is stopped rests on
 *       the surface.
 *   <li>A point that reaches a surface hits it, even at time 1, and rests two float steps clear of it.
 *   <li>A point that grazes a corner, side or tangent does not hit, unless shapes pinch it from both sides. It cannot
 *       pass along a seam, or between corners that touch.
 *   <li>A mover that starts inside and heads deeper hits at time 0, and stays where it is. If it does not head deeper,
 *       that surface lets it go, but other shapes and other arms of the same polygon still stop it.
 *   <li>A sweep of no length does not hit. Of two instances that are hit at the same time, the lower id counts.
 * </ul>
 *
 * <p>Touching allows for rounding. A circle or box is only touching until it is two float steps deep in a sweep, or
 * three in an overlap query, and never beyond a quarter of its own width. The step is that of floats at the instance's
 * position, so the allowance is a few millionths of a tile near the origin, and at most 0.003 tiles at 8192. A point
 * has no allowance.
 *
 * <h2>Costs</h2>
 *
 * <p>A query that covers more cells than there are instances takes time in proportion to the most instances held so
 * far. Testing a template checks each shape's bounds. Testing a polygon costs its corners, and against another polygon
 * at worst the product of their corners. Scratch space grows by 50 to 100 bytes for each corner or side when a point
 * exactly grazes more of them than any before.
 */
@SafeToRead
public sealed class ColliderQueries permits Colliders {
    final Grid grid;
    private final OverlapQuery overlap;
    private final SweepQuery sweep;

    ColliderQueries(Grid grid) {
        this.grid = grid;
        overlap = new OverlapQuery(grid);
        sweep = new SweepQuery(grid);
    }

    /** The lowest id of the instances that hold this point, boundary included, or {@link Colliders#NONE}. */
    public long at(float x, float y) {
        return at(x, y, null);
    }

    /** As {@link #at(float, float)}, and replaces the list's contents with all such ids, in ascending order. */
    public long at(float x, float y, @Nullable LongArrayList all) {
        return own().overlap.ofArea(x, y, 0, 0, 0, all);
    }

    /** The lowest id of the instances that overlap this box, or {@link Colliders#NONE}. */
    public long overlapBox(float minX, float minY, float maxX, float maxY) {
        return overlapBox(minX, minY, maxX, maxY, null);
    }

    /** Also replaces the list's contents with all such ids, in ascending order. */
    public long overlapBox(float minX, float minY, float maxX, float maxY, @Nullable LongArrayList all) {
        return own().overlap.ofBox(minX, minY, maxX, maxY, all);
    }

    /** The lowest id of the instances that overlap this circle, or {@link Colliders#NONE}. */
    public long overlapCircle(float x, float y, float radius) {
        return overlapCircle(x, y, radius, null);
    }

    /** Also replaces the list's contents with all such ids, in ascending order. */
    public long overlapCircle(float x, float y, float radius, @Nullable LongArrayList all) {
        return own().overlap.ofArea(x, y, 0, 0, radius, all);
    }

    /** The lowest id of the instances that this template would overlap if it were placed at x,y, or {@link Colliders#NONE}. */
    public long overlapTemplate(ShapeTemplate template, float x, float y) {
        return overlapTemplate(template, x, y, null);
    }

    /** Also replaces the list's contents with all such ids, in ascending order. */
    public long overlapTemplate(ShapeTemplate template, float x, float y, @Nullable LongArrayList all) {
        return own().overlap.ofTemplate(template, x, y, all);
    }

    /** Moves a point, or casts a ray, from one position to another. Fills the hit, and returns whether it was stopped. */
    public boolean sweepPoint(float fromX, float fromY, float toX, float toY, Hit hit) {
        return sweepPoint(fromX, fromY, toX, toY, null, hit);
    }

    /**
     * Passes through instances whose id the filter rejects. The filter may be asked about an id more than once, in any
     * order. It may read instances and test overlaps, but not sweep or change anything.
     */
    public boolean sweepPoint(float fromX, float fromY, float toX, float toY, @Nullable LongPredicate solid, Hit hit) {
        return own().sweep.run(fromX, fromY, toX, toY, 0, 0, 0, solid, hit);
    }

    /** Moves a circle's centre from one position to another. Fills the hit, and returns whether it was stopped. */
    public boolean sweepCircle(float fromX, float fromY, float toX, float toY, float radius, Hit hit) {
        return sweepCircle(fromX, fromY, toX, toY, radius, null, hit);
    }

    /** With a filter, as for {@link #sweepPoint(float, float, float, float, LongPredicate, Hit)}. */
    public boolean sweepCircle(
            float fromX, float fromY, float toX, float toY, float radius, @Nullable LongPredicate solid, Hit hit) {
        return own().sweep.run(fromX, fromY, toX, toY, 0, 0, radius, solid, hit);
    }

    /** Moves a box's centre from one position to another. Fills the hit, and returns whether it was stopped. */
    public boolean sweepBox(
            float fromX, float fromY, float toX, float toY, float halfWidth, float halfHeight, Hit hit) {
        return sweepBox(fromX, fromY, toX, toY, halfWidth, halfHeight, null, hit);
    }

    /** With a filter, as for {@link #sweepPoint(float, float, float, float, LongPredicate, Hit)}. */
    public boolean sweepBox(
            float fromX,
            float fromY,
            float toX,
            float toY,
            float halfWidth,
            float halfHeight,
            @Nullable LongPredicate solid,
            Hit hit) {
        return own().sweep.run(fromX, fromY, toX, toY, halfWidth, halfHeight, 0, solid, hit);
    }

    /** The object whose scratch space the calling thread uses. */
    ColliderQueries own() {
        return this;
    }

    final void checkNotSweeping() {
        sweep.checkIdle();
    }

    /** How many cells, instances and grazes all queries so far have looked at. */
    final long searchSteps() {
        return overlap.steps + sweep.steps + sweep.grazeSteps();
    }
}
