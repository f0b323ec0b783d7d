package quiver.internal.world.saving;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.annotations.Transient;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.internal.ids.EntityIds;
import quiver.internal.ids.Generations;
import quiver.internal.listeners.Failures;
import quiver.internal.state.Catalog;
import quiver.internal.storage.Bits;
import quiver.internal.storage.RowStore;
import quiver.internal.storage.Storage;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.artemis.ComponentStore;
import quiver.internal.world.artemis.GameListeners;
import quiver.internal.world.artemis.ReadOnlyMapper;
import quiver.internal.world.references.EntityIdFields;
import quiver.internal.world.tables.ComponentBits;
import quiver.internal.world.tables.TableBinding;
import quiver.internal.world.tables.Tables;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.world.QuiverWorld;

/**
 * The spawns, despawns and component changes that were made since the last frame, and that the next will take in. A save
 * leaves them pending and stores them as such. So saving changes no future, and a loaded world takes them in as the
 * saving one does: its listeners hear of them then, and its rows move in the same way.
 */
final class PendingChanges {
    private static final String SECTION = "pending";

    private final QuiverWorld world;
    private final EntityIds ids;
    private final Artemis artemis;
    private final Tables tables;

    /** Despawned entities that subscriptions or tables still hold. Their components and rows are stored. */
    private final BitSet leavingDead = new BitSet();

    /** By aspect, who is about to enter and leave each of Artemis' subscriptions. */
    private final Map<String, IntArrayList> entering = new TreeMap<>();

    private final Map<String, IntArrayList> leaving = new TreeMap<>();

    /** By component of a packed system's aspect, who has gained and lost it since the tables last looked. */
    private final Map<String, IntArrayList> added = new TreeMap<>();

    private final Map<String, IntArrayList> removed = new TreeMap<>();

    /** By component, who has lost one that Artemis keeps until {@code removed} has seen it. */
    private final Map<String, IntArrayList> lingering = new TreeMap<>();

    private Map<String, ComponentMapper<?>> mappers = Map.of();
    private int[] despawned = {};
    private boolean isFromFormatOne;

    PendingChanges(QuiverWorld world, EntityIds ids, Artemis artemis, Tables tables) {
        this.world = world;
        this.ids = ids;
        this.artemis = artemis;
        this.tables = tables;
    }

    /** Takes note of the changes that are pending in the world now. */
    void collect(ComponentState components) {
        mappers = components.mappers();
        IntArrayList deleted = artemis.guards.despawned();
        deleted.subList(artemis.guards.deletesTakenIn(), deleted.size()).forEach(leavingDead::set);
        // If no table follows a component, no sync empties the set, so it may be large.
        int[] changed = !artemis.entities.artemisHasChanges()
                        && tables.componentBits.ordinary().isEmpty()
                ? new int[0]
                : IntStream.of(artemis.entities.changed.toArray())
                        .filter(ids.generations::wasIssued)
                        .toArray();
        noteForTables(changed);
        if (artemis.entities.artemisHasChanges()) {
            noteLingering(changed);
            subscriptions().forEach(subscription -> noteFor(subscription, changed));
        }
    }

    /** Takes note of the changes that were pending in a snapshot. */
    void load(ComponentState components, StateReader state, IdState.Stored stored) {
        mappers = components.mappers();
        despawned = stored.despawned();
        isFromFormatOne = !state.has(SECTION);
        if (state.has(SECTION)) {
            read(state.section(SECTION), stored.generations());
        }
    }

    BitSet leavingDead() {
        return leavingDead;
    }

    int[] withLeavingDead(int[] living) {
        return leavingDead.isEmpty()
                ? living
                : IntStream.concat(IntStream.of(living), leavingDead.stream()).toArray();
    }

    Map<String, IntArrayList> lingering() {
        return lingering;
    }

    void save(StateWriter state) {
        StateWriter out =
                state.section(SECTION).putArray("dead", leavingDead.stream().toArray());
        lists().forEach((kind, byName) -> {
            StateWriter section = out.section(kind);
            byName.forEach((name, entities) -> section.putArray(name, entities.toIntArray()));
        });
    }

    /** Has the tables see each entity's components as they last did in the saving world. */
    void restoreComponentBits() {
        Storage storage = tables.storage;
        for (ComponentBits.Followed type : tables.componentBits.ordinary()) {
            String name = Catalog.storedName(type.mapper().getType().getType());
            // A table that the world met after its systems. It has its settled rows by now, but not yet its markers.
            TableBinding table = tables.withMarker(type.mapper().getType().getType());
            IntStream.of(withLeavingDead(ids.generations.living()))
                    .filter(table != null ? table.store::has : type.mapper()::has)
                    .forEach(entity -> storage.assign(entity, type.bit(), type.bit()));
            listIn(added, name).forEach((int entity) -> storage.assign(entity, type.bit(), Bits.NONE));
            listIn(removed, name).forEach((int entity) -> {
                storage.assign(entity, type.bit(), type.bit());
                artemis.entities.know(entity);
            });
        }
    }

    /** Tells a subscription's listeners of the members that it had when the world was saved. */
    void tellOfMembers(
            EntitySubscription subscription, IntPredicate isLoaded, GameListeners listeners, Failures failures) {
        String aspect = describe(subscription);
        IntOpenHashSet unheard = new IntOpenHashSet(listIn(entering, aspect));
        IntBag members = new IntBag();
        IntBag active = subscription.getActiveEntityIds().toIntBag(new IntBag());
        IntStream.range(0, active.size())
                .map(active::get)
                .filter(entity -> isLoaded.test(entity) && !unheard.contains(entity))
                .forEach(members::add);
        // Each of these will be heard leaving, so it should be heard arriving. But it is dead or has lost a
        // component, which a listener never has to expect, so it is no failure of the load if one throws.
        for (int entity : listIn(leaving, aspect)) {
            IntBag one = new IntBag(1);
            one.add(entity);
            listeners.tell(subscription, one, true, new Failures());
        }
        listeners.tell(subscription, members, true, failures);
    }

    /** Makes the changes pending again, in a world whose subscriptions have taken in all that was loaded. */
    void resume(GameListeners listeners, EntityIdFields entityIds) {
        IntStream.of(despawned).filter(entity -> !leavingDead.get(entity)).forEach(this::delete);
        listeners.updateUnheard();
        set(lingering, false);
        EntityTransmuter touch = new EntityTransmuterFactory(world).build();
        for (EntitySubscription subscription : allSubscriptions().toList()) {
            BitVector members = subscription.getActiveEntityIds();
            IntArrayList newcomers = listIn(entering, describe(subscription));
            IntArrayList leavers = listIn(leaving, describe(subscription));
            leavingDead.stream().forEach(members::clear);
            newcomers.forEach((int entity) -> members.clear(entity));
            leavers.forEach((int entity) -> members.set(entity));
            newcomers.forEach((int entity) -> touch.transmute(entity));
            leavers.forEach((int entity) -> touch.transmute(entity));
            if (!(leavingDead.isEmpty() && newcomers.isEmpty() && leavers.isEmpty())) {
                listeners.invalidateLists(subscription);
            }
        }
        leavingDead.stream().forEach(this::delete);
        if (isFromFormatOne) {
            entityIds.forgetTheDead();
        }
    }

    private void read(StateReader in, int[] generations) {
        IntOpenHashSet dead = new IntOpenHashSet(despawned);
        for (int entity : in.getInts("dead", in.length("dead"), 0, generations.length - 1)) {
            in.require(dead.contains(entity), "dead", "lists an entity that was not despawned");
            leavingDead.set(entity);
        }
        lists().forEach((kind, byName) -> {
            StateReader section = in.section(kind);
            for (String name : section.names()) {
                int[] entities = section.getInts(name, section.length(name), 0, generations.length - 1);
                section.require(
                        IntStream.of(entities)
                                .allMatch(entity ->
                                        Generations.meansAlive(generations[entity]) || leavingDead.get(entity)),
                        name,
                        "lists an entity that is gone");
                byName.put(name, IntArrayList.wrap(entities));
            }
        });
    }

    private void noteForTables(int[] changed) {
        List<TableBinding> bindings = tables.bindings();
        IntStream.of(ids.despawned())
                .filter(entity -> bindings.stream().anyMatch(table -> table.store.rowOf(entity) != RowStore.NO_ROW))
                .forEach(leavingDead::set);
        for (ComponentBits.Followed type : tables.componentBits.ordinary()) {
            if (type.mapper() instanceof ReadOnlyMapper) {
                noteAllHolders(type);
                continue;
            }
            for (int entity : changed) {
                boolean had = tables.storage.has(entity, type.bit());
                if ((world.isAlive(entity) || leavingDead.get(entity))
                        && had != type.mapper().has(entity)) {
                    note(had ? removed : added, type.mapper(), entity);
                }
            }
        }
    }

    /** Systems are loaded after the tables, which then find none of their markers. So each counts as removed. */
    private void noteAllHolders(ComponentBits.Followed type) {
        removed.put(
                Catalog.storedName(type.mapper().getType().getType()),
                IntArrayList.toList(IntStream.of(withLeavingDead(ids.generations.living()))
                        .filter(entity -> tables.storage.has(entity, type.bit()))));
    }

    private void noteFor(EntitySubscription subscription, int[] changed) {
        IntArrayList newcomers = new IntArrayList();
        IntArrayList leavers = new IntArrayList();
        IntOpenHashSet withLingering = new IntOpenHashSet();
        lingering.values().forEach(withLingering::addAll);
        for (int entity : changed) {
            boolean was = subscription.getActiveEntityIds().get(entity);
            boolean will = world.isAlive(entity) && subscription.getAspect().isInterested(world.getEntity(entity));
            // A load puts a lingering component back for a while, which must not make its entity a member.
            if (!was && (will || withLingering.contains(entity))) {
                newcomers.add(entity);
            } else if (was && !will && (world.isAlive(entity) || leavingDead.get(entity))) {
                leavers.add(entity);
            }
        }
        if (!newcomers.isEmpty()) {
            entering.put(describe(subscription), newcomers);
        }
        if (!leavers.isEmpty()) {
            leaving.put(describe(subscription), leavers);
        }
    }

    private void noteLingering(int[] changed) {
        artemis.components
                .withDelayedRemoval()
                .forEach(mapper -> IntStream.of(changed)
                        .filter(entity -> world.isAlive(entity) || leavingDead.get(entity))
                        .filter(entity -> ComponentStore.lingers(mapper, entity))
                        .forEach(entity -> note(lingering, mapper, entity)));
    }

    private static void note(Map<String, IntArrayList> byComponent, ComponentMapper<?> mapper, int entity) {
        if (ComponentState.isSaved(mapper)) {
            byComponent
                    .computeIfAbsent(Catalog.storedName(mapper.getType().getType()), name -> new IntArrayList())
                    .add(entity);
        }
    }

    private void set(Map<String, IntArrayList> byComponent, boolean present) {
        byComponent.forEach((name, entities) -> {
            ComponentMapper<?> mapper = mappers.get(name);
            if (mapper != null) {
                entities.forEach((int entity) -> mapper.set(entity, present));
            }
        });
    }

    private void delete(int entity) {
        ids.restoreDespawned(entity);
        tables.takeOut(entity);
    }

    private Map<String, Map<String, IntArrayList>> lists() {
        return new TreeMap<>(Map.of(
                "entering", entering, "leaving", leaving, "added", added, "removed", removed, "lingering", lingering));
    }

    private Stream<EntitySubscription> allSubscriptions() {
        ImmutableBag<EntitySubscription> all = artemis.allSubscriptions();
        return IntStream.range(0, all.size()).mapToObj(all::get);
    }

    /** One that asks for a component which is not saved has other members after a load anyway. */
    private Stream<EntitySubscription> subscriptions() {
        return allSubscriptions()
                .filter(subscription -> Stream.concat(
                                typesIn(subscription.getAspect().getAllSet()),
                                typesIn(subscription.getAspect().getOneSet()))
                        .noneMatch(type -> type.isAnnotationPresent(Transient.class)));
    }

    private String describe(EntitySubscription subscription) {
        Aspect aspect = subscription.getAspect();
        return "all " + namesIn(aspect.getAllSet()) + ", one " + namesIn(aspect.getOneSet()) + ", none "
                + namesIn(aspect.getExclusionSet());
    }

    private List<String> namesIn(BitVector types) {
        return typesIn(types).map(Catalog::storedName).sorted().toList();
    }

    private Stream<Class<?>> typesIn(BitVector types) {
        IntBag indexes = types.toIntBag(new IntBag());
        return IntStream.range(0, indexes.size())
                .mapToObj(i -> world.getComponentManager()
                        .getComponentTypes()
                        .get(indexes.get(i))
                        .getType());
    }

    private static IntArrayList listIn(Map<String, IntArrayList> lists, String name) {
        return lists.getOrDefault(name, new IntArrayList());
    }
}
