package quiver.internal.world.artemis;

import com.artemis.Entity;
import com.artemis.EntityManager;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.BitVector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.EntityIds;
import quiver.internal.ids.Generations;
import quiver.internal.ids.IdSet;
import quiver.internal.parallel.Guard;

/**
 * Artemis' entity manager, which knows only the entities that Artemis has had to do with. One that is spawned with rows
 * alone stays <i>unknown</i> until it gets a component, or until a game subscribes to an aspect that it could match.
 *
 * <p>It also hears of every change, since Artemis asks {@link #isActive} before it adds or removes a component, whether
 * by a mapper, an edit or a transmuter. So a sync knows whether it has work, and tables need no subscriptions.
 */
@SkipWire
@SuppressWarnings("NullAway.Init")
public final class ArtemisEntities extends EntityManager {
    /** Artemis' record of free ids, which is kept full so that it never queues one. */
    private static final int RECYCLED = 0;

    private static final int CHANGED = 1;
    private static final int DELETED = 2;
    private static final int AWAITING_PURGE = 3;

    /** Those whose composition may have changed since the tables last looked. */
    public final IdSet changed = new IdSet();
    /** The despawned that may have been given a component since. */
    public final IdSet editedAfterDespawn = new IdSet();

    final RecentIds recent = new RecentIds();

    private final BitVector known = new BitVector();

    /** The first sets of ids that Artemis registers, in that order. The superclass constructor adds the very first. */
    private List<BitVector> ownSets;

    private EntityIds ids;
    private Guard guard;
    private IntConsumer deleteInArtemis;
    private @Nullable IntConsumer beforeSecondChange;
    private int nextToCreate;
    private int idsWithRoom;
    private boolean isInUse;
    private boolean isGuarded = true;
    private boolean artemisHasChanges;

    // The entity that a rendering system last asked about, and its composition at that time.
    private int askedWhileDrawing = Generations.NO_ENTITY;
    private int compositionWhenAsked;

    ArtemisEntities(int capacity) {
        super(capacity);
    }

    void attach(EntityIds ids, Guard guard, IntConsumer deleteInArtemis) {
        this.ids = ids;
        this.guard = guard;
        this.deleteInArtemis = deleteInArtemis;
        ids.generations.trackCapacity(capacity -> {
            changed.cover(capacity);
            editedAfterDespawn.cover(capacity);
            recent.cover(capacity);
            known.ensureCapacity(capacity);
        });
    }

    @Override
    public void registerEntityStore(BitVector store) {
        super.registerEntityStore(store);
        if (ownSets == null) {
            ownSets = new ArrayList<>();
        }
        if (ownSets.size() <= AWAITING_PURGE) {
            ownSets.add(store);
        }
    }

    /** Those that Artemis' next update will take in as changed. */
    BitVector batchChanged() {
        return ownSets.get(CHANGED);
    }

    BitVector batchDeleted() {
        return ownSets.get(DELETED);
    }

    BitVector batchAwaitingPurge() {
        return ownSets.get(AWAITING_PURGE);
    }

    /** True until the purge, as in Artemis, but not for an id that was never handed out. */
    @Override
    public boolean isActive(int entity) {
        if (!guard.isWriter() && isGuarded) {
            vetCaller(entity);
        }
        if (!ids.generations.isAlive(entity)) {
            return isActiveThoughDead(entity);
        }
        callBeforeSecondChange(entity);
        know(entity);
        return true;
    }

    /** Has ids start again from 0, unless any is alive or awaits its purge. */
    @Override
    public boolean reset() {
        return ids.restartIfEmpty();
    }

    /** Artemis calls this in {@code World.create}, by when the world has chosen the id. */
    @Override
    protected int create() {
        know(nextToCreate);
        return nextToCreate;
    }

    @Override
    protected Entity getEntity(int entity) {
        if (!isInUse) {
            startUsing();
        }
        return super.getEntity(entity);
    }

    void setNextToCreate(int entity) {
        nextToCreate = entity;
    }

    public boolean isInUse() {
        return isInUse;
    }

    boolean knows(int entity) {
        return isInUse && known.unsafeGet(entity);
    }

    /** From now on, Artemis' arrays cover every id, since a mapper may be asked about any. */
    void startUsing() {
        if (!isInUse) {
            guard.checkNotParallel("be the first to use an Entity or a component");
            isInUse = true;
            makeRoomBelow(ids.generations.idsIssued());
        }
    }

    /** With its own queue always empty, Artemis makes a new {@code Entity}, and room for it, on each call. */
    public void makeRoomBelow(int end) {
        for (; isInUse && idsWithRoom < end; idsWithRoom++) {
            ownSets.get(RECYCLED).set(super.create());
        }
    }

    public void know(int entity) {
        if (entity >= idsWithRoom) {
            startUsing();
            makeRoomBelow(entity + 1);
        }
        known.unsafeSet(entity);
        changed.add(entity);
        recent.add(entity);
        artemisHasChanges = true;
    }

    void forget(int entity) {
        known.unsafeClear(entity);
    }

    /** Sets the callback that runs before an already changed entity changes again. */
    void setBeforeSecondChange(@Nullable IntConsumer callback) {
        beforeSecondChange = callback;
    }

    void callBeforeSecondChange(int entity) {
        if (beforeSecondChange != null && changed.contains(entity)) {
            beforeSecondChange.accept(entity);
        }
    }

    /** Runs a task whose changes only tell Artemis what was so already, and so are allowed while drawing. */
    public void unguarded(Runnable task) {
        isGuarded = false;
        try {
            task.run();
        } finally {
            isGuarded = true;
            askedWhileDrawing = Generations.NO_ENTITY;
        }
    }

    public boolean artemisHasChanges() {
        return artemisHasChanges;
    }

    void artemisIsBehind() {
        recent.giveUp();
        artemisHasChanges = true;
    }

    void artemisHasCaughtUp() {
        recent.drain();
        artemisHasChanges = false;
    }

    /** Throws if a rendering system has added or removed a component since the last call. */
    public void checkNoEditWhileDrawing() {
        int entity = askedWhileDrawing;
        askedWhileDrawing = Generations.NO_ENTITY;
        if (entity != Generations.NO_ENTITY && world.compositionId(entity) != compositionWhenAsked) {
            throw Guard.refusalWhileDrawing("add or remove components");
        }
    }

    private boolean isActiveThoughDead(int entity) {
        if (entity < 0 || entity >= ids.generations.capacity()) {
            return false;
        }
        if (ids.isDespawned(entity)) {
            if (!knows(entity)) {
                deleteInArtemis.accept(entity);
            }
            editedAfterDespawn.add(entity);
        }
        if (knows(entity)) {
            know(entity);
        }
        return knows(entity);
    }

    /** A rendering system may ask whether an entity is active, so only a changed composition shows an edit. */
    private void vetCaller(int entity) {
        guard.checkNotParallel("add or remove components, or ask isActive() in place of isAlive()");
        if (guard.isDrawing()) {
            checkNoEditWhileDrawing();
            if (ids.generations.wasIssued(entity)) {
                askedWhileDrawing = entity;
                compositionWhenAsked = world.compositionId(entity);
            }
        }
    }
}
