package quiver.collision;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.internal.parallel.Guard;
import quiver.internal.parallel.PerThread;
import quiver.parallel.PerWorker;
import quiver.state.SavedAs;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/**
 * Instances of {@link ShapeTemplate}s on an open plane, and the {@linkplain ColliderQueries queries} against
 * them. Units are tiles.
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
 * <p>An instance takes 20 bytes, or at most 22 with room to grow, wherever it is. Adding, moving and removing take
 * constant time among scattered instances, and in a crowded cell about the square root of all instances at worst. Only
 * adding more instances than ever before, or a new template, allocates.
 *
 * <p>While it does not change, any number of threads may query it. As a service of a world it refuses changes from
 * that world's parallel loops and rendering systems.
 *
 * <p>Instances are filed in a hashed grid with cells of 4 tiles. Larger templates go on coarser levels, and long thin
 * ones on levels with long thin cells, so that walls do not slow other queries. A slot has 8 bytes of offset, 2 of
 * type, 3 of generation, 3 of grid link and 4 of grid bucket. Capacity grows by a tenth and is never given back. The
 * rest takes under 2 KB. A world makes scratch space for its workers in advance, and any other thread gets 1 KB on its
 * first query.
 *
 * <p>The same calls give the same ids and answers on every JDK. An id depends on the world's seed and on the first
 * instance ever added, so another level's ids are stale here, but for a chance of 1 in 2³⁰.
 */
@SavedAs("colliders")
public final class Colliders extends ColliderQueries implements WorldService, Stateful {
    /** No instance. No id is ever equal to it. */
    public static final long NONE = 0;

    private final Instances instances;
    private final long maker = Thread.currentThread().getId();
    private final PerThread<ColliderQueries> ofOtherThreads = new PerThread<>(this::newQueries);
    private @Nullable Sharing sharing;

    private record Sharing(QuiverWorld world, Guard guard, PerWorker<ColliderQueries> queries) {}

    public Colliders() {
        this(0);
    }

    /** Makes room for this many instances at once. More can still be added. */
    public Colliders(int expectedInstances) {
        super(new Grid(new Instances(checkExpected(expectedInstances))));
        instances = grid.instances;
    }

    @Override
    public void attach(QuiverWorld world) {
        if (sharing != null) {
            throw new IllegalStateException("These Colliders belong to another world. Give each world its own.");
        }
        sharing = new Sharing(world, Guard.of(world.workers()), world.workers().each(this::newQueries));
    }

    /** Places an instance with its template's origin at x,y. The id that this returns is never issued again, and is no handle or ticket. */
    public long add(ShapeTemplate template, float x, float y) {
        checkMayChange();
        Objects.requireNonNull(template, "An instance needs a template.");
        Shape.checkCoordinates("An instance", x, y);
        if (instances.key() == Instances.NO_KEY) {
            instances.setKey(Instances.keyFor(sharing == null ? 0 : sharing.world.seed(), template, x, y));
        }
        int slot = instances.add(template, x, y);
        grid.add(slot);
        return instances.id(slot);
    }

    /** Puts an instance at x,y, whatever is there. Returns false, and does nothing, if the id is stale. */
    public boolean move(long id, float x, float y) {
        checkMayChange();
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
        checkMayChange();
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

    /** A number that changes whenever an instance is added, moved or removed. It tells when a cached answer is stale. */
    public int changeCount() {
        return grid.edits;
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

    /** The same queries with scratch space of their own, for another thread. It allocates about 1 KB. */
    public ColliderQueries newQueries() {
        return new ColliderQueries(grid);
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
        checkMayChange();
        instances.clear();
        grid.refile();
    }

    @Override
    ColliderQueries own() {
        if (Thread.currentThread().getId() == maker) {
            return this;
        }
        return sharing != null ? sharing.queries.get() : ofOtherThreads.get();
    }

    private void checkMayChange() {
        own().checkNotSweeping();
        if (sharing != null) {
            sharing.guard.checkMayChange("add, move or remove a collider");
        }
    }

    private static int checkExpected(int instances) {
        if (instances < 0 || instances > Instances.MAX_SLOT) {
            throw new IllegalArgumentException("The expected number of instances must be from 0 to "
                    + Instances.MAX_SLOT + ", not " + instances + ".");
        }
        return instances;
    }
}
