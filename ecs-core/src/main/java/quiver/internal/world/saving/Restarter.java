package quiver.internal.world.saving;

import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.events.EventChannel;
import quiver.internal.ids.Generations;
import quiver.internal.ids.IdKeys;
import quiver.internal.listeners.Failures;
import quiver.internal.state.PreparedLoad;
import quiver.internal.world.Phase;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.artemis.Compositions;
import quiver.internal.world.artemis.GameListeners;
import quiver.internal.world.references.EntityIdFields;
import quiver.internal.world.schedule.Sync;
import quiver.state.SaveException;
import quiver.world.QuiverWorld;
import quiver.world.Restart;

/**
 * Empties a world for a reset or a load, and tells listeners of what a load brings. Whatever they throw or change, the
 * world ends up empty or as it was saved.
 */
public final class Restarter {
    /** How many times listeners may answer a change with another that must be undone in turn. */
    private static final int MAX_ROUNDS = 64;

    private final QuiverWorld world;
    private final Stores stores;
    private final Generations generations;
    private final Artemis artemis;
    private final Phase phase;
    private final Sync sync;
    private final EntityIdFields entityIds;
    private final PartStates parts;
    private final GameListeners listeners;
    private final ImmutableBag<EntitySubscription> subscriptions;
    private final EventChannel<Restart> restarts;
    private final Failures failures = new Failures();
    private final IntBag told = new IntBag();

    /** By id: the components of each loaded entity, while listeners are hearing of them. Otherwise it is empty. */
    private Compositions.@Nullable Composition[] loaded = {};

    private boolean refusesSpawns;

    /** A snapshot that is being loaded. */
    interface Load {
        PendingChanges pending();

        /** Whether the next reading includes the parts that must be reset first. */
        void reloadParts(boolean all);
    }

    Restarter(QuiverWorld world, Stores stores, Phase phase, Sync sync, PartStates parts, EntityIdFields entityIds) {
        this.world = world;
        this.stores = stores;
        this.phase = phase;
        this.sync = sync;
        this.parts = parts;
        this.entityIds = entityIds;
        generations = stores.ids().generations;
        artemis = stores.artemis();
        listeners = new GameListeners(artemis);
        subscriptions = artemis.allSubscriptions();
        restarts = world.events(Restart.class);
    }

    public void reset(long seed) {
        parts.refuseIfShared("reset");
        phase.begin(true);
        try {
            // Parts read the new seed as they are reset. Listeners may draw meanwhile, so it is set again below.
            stores.streams().reseed(seed);
            clear();
            stores.ids().free.rewind();
            generations.reseed(IdKeys.seedOf(world.name(), seed));
            stores.streams().reseed(seed);
        } finally {
            phase.end();
        }
        announce(Restart.RESET);
    }

    void load(PreparedLoad.Changes changes, Load load) {
        parts.refuseIfShared("loaded");
        phase.begin(true);
        try {
            clear();
            changes.run(failures::guard);
            listeners.updateUnheard();
            if (changes.needRepeating()) {
                load.reloadParts(false);
                changes.repeat(failures::guard);
            }
            if (listeners.any()) {
                tellOfLoadedEntities(changes, load);
            }
            load.pending().resume(listeners, entityIds);
            changes.finish(world, failures::guard);
        } finally {
            loaded = new Compositions.Composition[0];
            phase.end();
        }
        announce(Restart.LOAD);
    }

    /** A listener may not despawn what was loaded, since it could not be brought back without telling it again. */
    public boolean keeps(int entity) {
        return entity < loaded.length && loaded[entity] != null;
    }

    public void checkMaySpawn() {
        if (refusesSpawns) {
            throw new IllegalStateException("A listener spawns an entity for each that is despawned, so the world "
                    + "could never be emptied. Have it test isRearranging().");
        }
    }

    private void clear() {
        int round = 0;
        long mostEntities = MAX_ROUNDS * (world.entityCount() + 1L);
        do {
            int announced = artemis.guards.deletesTakenIn();
            // What a listener spawns is despawned before any subscription has it, so no other listener hears of it.
            for (boolean first = true; first || world.entityCount() > 0; first = false) {
                refusesSpawns = ++round > MAX_ROUNDS || world.entityCount() > mostEntities;
                despawnAllButLoaded();
                announced = tellOfDespawns(announced, first);
            }
            listeners.updateUnheard();
            reconcileTables();
            purge();
        } while (world.entityCount() > 0);
        refusesSpawns = false;
        stores.clock().reset();
        parts.reset(failures);
    }

    /** Artemis tells the subscription of all entities of each despawn, and the others only of their members. */
    private int tellOfDespawns(int announced, boolean toEverySubscription) {
        IntArrayList despawned = artemis.guards.despawned();
        int end = despawned.size();
        for (int i = 0; i < (toEverySubscription ? subscriptions.size() : 1); i++) {
            EntitySubscription subscription = subscriptions.get(i);
            if (listeners.anyOn(subscription)) {
                told.setSize(0);
                for (int next = announced; next < end; next++) {
                    int entity = despawned.getInt(next);
                    if (i == 0 || subscription.getActiveEntityIds().get(entity)) {
                        told.add(entity);
                    }
                }
                IntArrays.unstableSort(told.getData(), 0, told.size());
                listeners.tell(subscription, told, false, failures);
            }
        }
        return end;
    }

    private void tellOfLoadedEntities(PreparedLoad.Changes changes, Load load) {
        loaded = new Compositions.Composition[generations.idsIssued()];
        IntStream.of(load.pending().withLeavingDead(generations.living()))
                .forEach(entity -> loaded[entity] = artemis.compositions.of(entity));
        OptionalLong partsBefore = hashOfParts();
        for (int i = 0; i < subscriptions.size(); i++) {
            if (listeners.anyOn(subscriptions.get(i))) {
                load.pending()
                        .tellOfMembers(
                                subscriptions.get(i),
                                entity -> keeps(entity) && world.isAlive(entity),
                                listeners,
                                failures);
            }
        }
        undoStructuralChanges();
        boolean partsChanged = partsBefore.isEmpty() || !partsBefore.equals(hashOfParts());
        if (partsChanged) {
            parts.resetStateful(failures);
        }
        load.reloadParts(partsChanged);
        changes.repeat(failures::guard);
    }

    /** Components that are not saved stay, and subscriptions hear of them, which may lead to more to undo. */
    private void undoStructuralChanges() {
        for (int round = 0; artemis.entities.artemisHasChanges() || !isAsLoaded(); round++) {
            refusesSpawns = round >= MAX_ROUNDS;
            despawnAllButLoaded();
            restoreCompositions();
            failures.guard(refusesSpawns ? listeners::updateUnheard : artemis::updateSubscriptions);
            if (!artemis.guards.hasDeletesToTakeIn()) {
                purge();
            }
            if (round > MAX_ROUNDS) {
                break;
            }
        }
        refusesSpawns = false;
    }

    private boolean isAsLoaded() {
        return IntStream.range(0, generations.idsIssued())
                .allMatch(
                        entity -> keeps(entity) ? differences(entity).findAny().isEmpty() : !world.isAlive(entity));
    }

    private void restoreCompositions() {
        for (int entity = 0; entity < loaded.length; entity++) {
            int id = entity;
            if (keeps(entity) && loaded[entity] != artemis.compositions.of(entity)) {
                differences(entity).toList().forEach(mapper -> failures.guard(() -> mapper.set(id, !mapper.has(id))));
            }
        }
    }

    /** The saved components that an entity has gained or lost since it was loaded. */
    private Stream<ComponentMapper<?>> differences(int entity) {
        Compositions.Composition before = Objects.requireNonNull(loaded[entity]);
        Compositions.Composition now = artemis.compositions.of(entity);
        return before == now
                ? Stream.empty()
                : Stream.concat(before.lackingIn(now), now.lackingIn(before)).filter(ComponentState::isSaved);
    }

    private OptionalLong hashOfParts() {
        try {
            return OptionalLong.of(parts.hashOfStateful());
        } catch (SaveException e) {
            // A listener has put in something that cannot be stored, so the parts have changed.
            return OptionalLong.empty();
        }
    }

    // A despawn is completed even if a listener throws, so the rest can be too.
    private void despawnAllButLoaded() {
        for (int entity = 0, end = generations.idsIssued(); entity < end; entity++) {
            try {
                world.delete(entity);
            } catch (Throwable e) {
                failures.add(e);
            }
        }
    }

    private void reconcileTables() {
        try {
            stores.tables().reconcile();
        } catch (RuntimeException e) {
            failures.add(e);
        }
    }

    private void purge() {
        try {
            sync.purge();
        } catch (Throwable e) {
            failures.add(e);
        }
    }

    private void announce(Restart restart) {
        try {
            restarts.publish(restart);
        } catch (Throwable e) {
            failures.add(e);
        }
        failures.throwAny();
    }
}
