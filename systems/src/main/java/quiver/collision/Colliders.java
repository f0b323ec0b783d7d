package quiver.collision;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;

/**
 * Instances of {@link ShapeTemplate}s on an open plane, and the queries against them. Units are tiles.
 *
 * <pre>{@code
 * ShapeTemplate stump = ShapeTemplate.of(Shape.circle(0, 0, 0.4f));
 * Colliders colliders = new Colliders();
 * long id = colliders.add(stump, 10.5f, 3.5f);
 *
 * Hit hit = new Hit();
 * if (colliders.sweepPoint(0, 3.5f, 50, 3.5f, hit)) {
 *     breakArrowAt(hit.x(), hit.y());
 * }
 * }</pre>
 *
 * <p>Touching is not overlapping. A sweep is stopped only by a shape that it would go deeper into, so it slides along
 * surfaces, leaves them freely, and can walk out of a shape that it starts in. A query with a number that is not
 * finite, or with a negative size, finds nothing.
 *
 * <p>An instance takes 20 bytes, or at most 22 with room to grow, wherever it is. A query costs the cells that it covers
 * and the instances in them; for a sweep, that is its length up to the first hit. Moving and removing cost the
 * instances in one cell. Only adding more instances than ever before, or a new template, allocates, besides result
 * lists and scratch space growing to their largest need.
 *
 * <p>Queries fill lists rather than call back, so anything may be done while reading the results. They share scratch
 * space: use one thread at a time.
 */
@SavedAs("colliders")
public final class Colliders implements Stateful {
    /** No instance. No id is ever equal to it. */
    public static final long NONE = 0;

    private final Instances instances;
    private final Grid grid;
    private final OverlapQuery overlap;
    private final SweepQuery sweep;

    public Colliders() {
        this(0);
    }

    /** Makes room for this many instances at once. More can still be added. */
    public Colliders(int expectedInstances) {
        if (expectedInstances < 0 || expectedInstances > Instances.MAX_SLOT) {
            throw new IllegalArgumentException("The expected number of instances must be from 0 to "
                    + Instances.MAX_SLOT + ", not " + expectedInstances + ".");
        }
        instances = new Instances(expectedInstances);
        grid = new Grid(instances);
        overlap = new OverlapQuery(instances, grid);
        sweep = new SweepQuery(instances, grid);
    }

    /** Places an instance with its template's origin at x,y. The id that this returns is never issued again. */
    public long add(ShapeTemplate template, float x, float y) {
        sweep.checkIdle();
        Objects.requireNonNull(template, "An instance needs a template.");
        Shape.checkCoordinates("An instance", x, y);
        int slot = instances.add(template, x, y);
        grid.add(slot);
        return instances.id(slot);
    }

    /** Puts an instance at x,y, whatever is there. Returns false, and does nothing, if the id is stale. */
    public boolean move(long id, float x, float y) {
        sweep.checkIdle();
        int slot = instances.slot(id);
        if (slot == Instances.NO_SLOT) {
            return false;
        }
        Shape.checkCoordinates("An instance", x, y);
        grid.move(slot, x, y);
        return true;
    }

    /** Returns false, and does nothing, if the id is stale. */
    public boolean remove(long id) {
        sweep.checkIdle();
        int slot = instances.slot(id);
        if (slot == Instances.NO_SLOT) {
            return false;
        }
        grid.remove(slot);
        instances.remove(slot);
        return true;
    }

    public int size() {
        return instances.size();
    }

    /** Whether the id is that of an instance which has not been removed. */
    public boolean contains(long id) {
        return instances.slot(id) != Instances.NO_SLOT;
    }

    /** The instance's template, or null if the id is stale. */
    public @Nullable ShapeTemplate template(long id) {
        return contains(id) ? instances.template(instances.slot(id)) : null;
    }

    /** The instance's x, or NaN if the id is stale. */
    public float x(long id) {
        return contains(id) ? instances.x(instances.slot(id)) : Float.NaN;
    }

    /** The instance's y, or NaN if the id is stale. */
    public float y(long id) {
        return contains(id) ? instances.y(instances.slot(id)) : Float.NaN;
    }

    /** The lowest id of the instances that hold this point, boundary included, or {@link #NONE}. */
    public long at(float x, float y) {
        return at(x, y, null);
    }

    /** As {@link #at(float, float)}, and replaces the list's contents with all such ids, in ascending order. */
    public long at(float x, float y, @Nullable LongArrayList all) {
        return overlap.ofArea(x, y, 0, 0, 0, all);
    }

    /** The lowest id of the instances that overlap this box, or {@link #NONE}. */
    public long overlapBox(float minX, float minY, float maxX, float maxY) {
        return overlapBox(minX, minY, maxX, maxY, null);
    }

    /** Also replaces the list's contents with all such ids, in ascending order. */
    public long overlapBox(float minX, float minY, float maxX, float maxY, @Nullable LongArrayList all) {
        return overlap.ofBox(minX, minY, maxX, maxY, all);
    }

    /** The lowest id of the instances that overlap this circle, or {@link #NONE}. */
    public long overlapCircle(float x, float y, float radius) {
        return overlapCircle(x, y, radius, null);
    }

    /** Also replaces the list's contents with all such ids, in ascending order. */
    public long overlapCircle(float x, float y, float radius, @Nullable LongArrayList all) {
        return overlap.ofArea(x, y, 0, 0, radius, all);
    }

    /** The lowest id of the instances that this template would overlap if it were placed at x,y, or {@link #NONE}. */
    public long overlapTemplate(ShapeTemplate template, float x, float y) {
        return overlapTemplate(template, x, y, null);
    }

    /** Also replaces the list's contents with all such ids, in ascending order. */
    public long overlapTemplate(ShapeTemplate template, float x, float y, @Nullable LongArrayList all) {
        return overlap.ofTemplate(template, x, y, all);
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
        return sweep.run(fromX, fromY, toX, toY, 0, 0, 0, solid, hit);
    }

    /** Moves a circle's centre from one position to another. Fills the hit, and returns whether it was stopped. */
    public boolean sweepCircle(float fromX, float fromY, float toX, float toY, float radius, Hit hit) {
        return sweepCircle(fromX, fromY, toX, toY, radius, null, hit);
    }

    /** With a filter, as for {@link #sweepPoint(float, float, float, float, LongPredicate, Hit)}. */
    public boolean sweepCircle(
            float fromX, float fromY, float toX, float toY, float radius, @Nullable LongPredicate solid, Hit hit) {
        return sweep.run(fromX, fromY, toX, toY, 0, 0, radius, solid, hit);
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
        return sweep.run(fromX, fromY, toX, toY, halfWidth, halfHeight, 0, solid, hit);
    }

    @Override
    public void save(StateWriter out) {
        new StoredInstances(instances).save(out);
    }

    @Override
    public void load(StateReader in) {
        new StoredInstances(instances).load(in);
        in.then(grid::refile);
    }

    /** Removes every instance, without allocating. Their ids stay stale. */
    @Override
    public void reset() {
        sweep.checkIdle();
        instances.clear();
        grid.refile();
    }

    /** How many cells and instances all queries so far have looked at. */
    long searchSteps() {
        return overlap.steps + sweep.steps;
    }
}
