package quiver.world;

import com.artemis.EntityManager;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntDeque;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.parallel.Guard;

/**
 * A world's entity manager. It hands out ids in Artemis' order from a queue of its own, which can be saved and restored.
 *
 * <p>It also hears of every change, since Artemis asks {@link #isActive} before it adds or removes a component, whether
 * by a mapper, an edit or a transmuter. So a sync knows whether it has work, and tables need no subscriptions.
 */
@SkipWire
@SuppressWarnings("NullAway.Init")
final class IdManager extends EntityManager {
    /** Those whose composition may have changed since the tables last looked. */
    final IdSet changed = new IdSet();
    /** Those that have been despawned, and whose ids the next purge frees. */
    final IdSet doomed = new IdSet();
    /** Those of the doomed that may have been given a component since. */
    final IdSet haunted = new IdSet();

    private final IntDeque free = new IntDeque();

    /** Artemis' own record of the free ids. No initialiser, since the superclass constructor has it set. */
    private BitVector recycled;

    private IntArrayList beingPurged = new IntArrayList();
    private @Nullable IntConsumer watcher;
    private Generations generations;
    private Guard guard;
    private int idsInUse;
    private int latest;
    private int idsKnownToArtemis;
    private boolean artemisHasChanges;

    // The entity that a rendering system last asked about, and its composition at that time.
    private int askedWhileDrawing = QuiverWorld.NO_ENTITY;
    private int compositionWhenAsked;

    IdManager(int capacity) {
        super(capacity);
    }

    void attach(Generations generations, Guard guard) {
        this.generations = generations;
        this.guard = guard;
        generations.trackCapacity(changed::cover);
        generations.trackCapacity(doomed::cover);
        generations.trackCapacity(haunted::cover);
    }

    @Override
    public void registerEntityStore(BitVector store) {
        super.registerEntityStore(store);
        if (recycled == null) {
            recycled = store;
        }
    }

    /** True until the purge, as in Artemis, but not for an id that was never handed out. */
    @Override
    public boolean isActive(int entity) {
        if (!guard.isWriter()) {
            vetCaller(entity);
        }
        if (entity < 0 || entity >= idsInUse || recycled.unsafeGet(entity)) {
            return false;
        }
        if (doomed.contains(entity)) {
            haunted.add(entity);
        } else {
            warnWatcher(entity);
        }
        noteChange(entity);
        return true;
    }

    /** Has ids start again from 0, unless any is alive or awaits its purge. */
    @Override
    public boolean reset() {
        if (generations.aliveCount() > 0 || !doomed.isEmpty()) {
            return false;
        }
        free.clear();
        idsInUse = 0;
        return true;
    }

    @Override
    protected int create() {
        int entity = free.isEmpty() ? newId() : free.popFirst();
        latest = entity;
        recycled.unsafeClear(entity);
        noteChange(entity);
        return entity;
    }

    int latest() {
        return latest;
    }

    /** Has this told before each further change to an entity that is among the {@link #changed}. */
    void setWatcher(@Nullable IntConsumer watcher) {
        this.watcher = watcher;
    }

    void doom(int entity) {
        warnWatcher(entity);
        doomed.add(entity);
        noteChange(entity);
    }

    /** Call just before Artemis' purge, which then finds the ids free already and does not queue them too. */
    void releaseDoomed() {
        beingPurged = doomed.drain();
        for (int i = 0; i < beingPurged.size(); i++) {
            recycled.unsafeSet(beingPurged.getInt(i));
        }
    }

    /** Call after the purge and no sooner, since a pooled component may spawn an entity as it is reset. */
    void queueReleased() {
        for (int i = 0; i < beingPurged.size(); i++) {
            free.add(beingPurged.getInt(i));
        }
    }

    boolean artemisHasChanges() {
        return artemisHasChanges;
    }

    void artemisHasCaughtUp() {
        artemisHasChanges = false;
    }

    /** The free ids, in the order that they will be handed out. */
    int[] freeIds() {
        return IntStream.range(0, free.size()).map(free::get).toArray();
    }

    /** Has an empty world hand out the ids that it has used from 0 again. */
    void rewind() {
        free.clear();
        for (int id = 0; id < idsInUse; id++) {
            free.add(id);
        }
    }

    /** Has an empty world take up this many ids, all free, and hand out these next. */
    void restart(int count, int[] order) {
        introduceIdsBelow(generations.idsIssued());
        idsInUse = count;
        free.clear();
        IntStream.of(order).forEach(free::add);
    }

    /** Throws if a rendering system has added or removed a component since the last call. */
    void checkNoEditWhileDrawing() {
        int entity = askedWhileDrawing;
        askedWhileDrawing = QuiverWorld.NO_ENTITY;
        if (entity != QuiverWorld.NO_ENTITY && world.compositionId(entity) != compositionWhenAsked) {
            throw Guard.refusalWhileDrawing("add or remove components");
        }
    }

    /** A rendering system may ask whether an entity is active, so only a changed composition shows an edit. */
    private void vetCaller(int entity) {
        guard.checkNotParallel("add or remove components, or ask isActive() in place of isAlive()");
        if (guard.isDrawing()) {
            checkNoEditWhileDrawing();
            if (generations.wasIssued(entity)) {
                askedWhileDrawing = entity;
                compositionWhenAsked = world.compositionId(entity);
            }
        }
    }

    private int newId() {
        generations.issue(idsInUse);
        introduceIdsBelow(idsInUse + 1);
        return idsInUse++;
    }

    /** With its own queue always empty, Artemis makes a new {@code Entity}, and room for it, on each call. */
    private void introduceIdsBelow(int end) {
        for (; idsKnownToArtemis < end; idsKnownToArtemis++) {
            recycled.set(super.create());
        }
    }

    private void warnWatcher(int entity) {
        if (watcher != null && changed.contains(entity)) {
            watcher.accept(entity);
        }
    }

    private void noteChange(int entity) {
        changed.add(entity);
        artemisHasChanges = true;
    }
}
