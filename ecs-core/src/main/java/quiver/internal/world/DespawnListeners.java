package quiver.internal.world;

import com.artemis.World;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.Failures;
import quiver.internal.listeners.Listeners;
import quiver.internal.parallel.SafeToRead;
import quiver.tiles.Tile;

/**
 * The listeners of despawns, latest first, the entities whose despawn they are being told of, and the queue of those that
 * must be despawned in turn. Every world has it as a service.
 */
@SafeToRead
public final class DespawnListeners {
    private final IntArrayList beingAnnounced = new IntArrayList(8);
    private final IntArrayList beingUnlinked = new IntArrayList(8);

    /** Pairs of an entity and the tile of the despawn that queued it. */
    private final IntArrayList queued = new IntArrayList();

    private Listeners<IntConsumer> listeners = Listeners.of();
    private Listeners<IntConsumer> lastListeners = Listeners.of();
    private boolean isEmptyingQueue;
    private int tile = Tile.NONE;
    private int nextTile = Tile.NONE;

    public void add(IntConsumer listener) {
        listeners = listeners.withAt(0, listener);
    }

    /** Adds a listener that ends an entity's links. It is called after those of {@link #add}, which may still use them. */
    public void addLast(IntConsumer listener) {
        lastListeners = lastListeners.with(listener);
    }

    public boolean isEmpty() {
        return listeners.isEmpty() && lastListeners.isEmpty();
    }

    public boolean isAnnouncing() {
        return !beingAnnounced.isEmpty();
    }

    public boolean isAnnouncing(int entity) {
        return !beingAnnounced.isEmpty() && beingAnnounced.contains(entity);
    }

    /** Refuses a link that comes too late to be ended with its entity. */
    public void checkMayLink(int source, int target) {
        if (!beingUnlinked.isEmpty() && (beingUnlinked.contains(source) || beingUnlinked.contains(target))) {
            throw new IllegalArgumentException("Entity " + (beingUnlinked.contains(source) ? source : target)
                    + " is being despawned, so it can have no new link. Link to another entity.");
        }
    }

    /** Returns the failure so far, for the world to throw once its despawns are complete. */
    @Nullable
    public Throwable announce(int entity, @Nullable Throwable failure) {
        if (isEmpty()) {
            return failure;
        }
        int outerTile = tile;
        tile = nextTile;
        nextTile = Tile.NONE;
        beingAnnounced.push(entity);
        try {
            return callLast(entity, listeners.callEach(IntConsumer::accept, entity, failure));
        } finally {
            beingAnnounced.popInt();
            tile = outerTile;
        }
    }

    /** For a listener: where this despawn happens. Until it is set, that is the tile of the despawn that caused this one. */
    public int tile() {
        return tile;
    }

    public void setTile(int tile) {
        this.tile = tile;
    }

    /** For a listener: has an entity despawned after the one that is being announced. A chain then needs no stack. */
    public void despawnNext(int entity) {
        queued.add(entity);
        queued.add(tile);
    }

    /** The world calls this after each despawn. Returns the failure so far. */
    @Nullable
    public Throwable despawnQueued(World world, @Nullable Throwable failure) {
        if (queued.isEmpty() || isEmptyingQueue) {
            return failure;
        }
        isEmptyingQueue = true;
        for (int i = 0; i < queued.size(); i += 2) {
            nextTile = queued.getInt(i + 1);
            try {
                world.delete(queued.getInt(i));
            } catch (Throwable e) {
                failure = Failures.merge(failure, e);
            }
        }
        queued.clear();
        nextTile = Tile.NONE;
        isEmptyingQueue = false;
        return failure;
    }

    private @Nullable Throwable callLast(int entity, @Nullable Throwable failure) {
        if (lastListeners.isEmpty()) {
            return failure;
        }
        beingUnlinked.push(entity);
        try {
            return lastListeners.callEach(IntConsumer::accept, entity, failure);
        } finally {
            beingUnlinked.popInt();
        }
    }
}
