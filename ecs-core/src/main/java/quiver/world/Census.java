package quiver.world;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.ComponentType;
import com.artemis.Entity;
import com.artemis.PooledComponent;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Each entity's composition at the last sync, from which the memberships learn who has joined and left. Unlike Artemis'
 * subscriptions, whose bit sets are all scanned at any change, it visits only the entities that changed and the
 * memberships that they were or are in.
 */
final class Census {
    /** Artemis' id for having no components, which here also stands for being dead. No membership includes it. */
    private static final int EMPTY = 0;

    private static final int DEATHS_IN_CACHE = 1 << 13;

    private final QuiverWorld world;
    private final IdManager ids;
    private final Unsettled unsettled;
    private final List<Membership> memberships = new ArrayList<>();
    private final Bag<Composition> compositions = new Bag<>(Composition.class);

    private short[] compositionByEntity = {};

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
    private int prefetched;

    private static final class Composition {
        final BitVector types = new BitVector();
        Membership[] memberships = {};
        ComponentMapper<?>[] mappers = {};
    }

    Census(QuiverWorld world, Unsettled unsettled) {
        this.world = world;
        this.unsettled = unsettled;
        ids = world.ids;
        compositions.set(EMPTY, new Composition());
        world.trackCapacity(capacity -> compositionByEntity = Arrays.copyOf(compositionByEntity, capacity));
    }

    /** Follows an aspect that asks for at least one component. Those that match already have just joined. */
    Membership follow(Aspect aspect) {
        if (memberships.isEmpty()) {
            recountChanged();
        }
        Membership membership = new Membership(aspect, this);
        memberships.add(membership);
        for (int id = 0; id < compositions.size(); id++) {
            if (compositions.get(id) != null) {
                enrol(id, membership);
            }
        }
        for (int entity = 0; entity < world.generations.idsIssued(); entity++) {
            if (membership.contains(entity)) {
                membership.joined.add(entity);
                unsettled.any = true;
            }
        }
        return membership;
    }

    int compositionOf(int entity) {
        return compositionByEntity[entity];
    }

    /** Takes in the changes since the last call, in the order of ids. Until an aspect is followed, they can wait. */
    void update() {
        if (!memberships.isEmpty() && !ids.changed.isEmpty()) {
            recountChanged();
        }
    }

    private void recountChanged() {
        IntArrayList changed = ids.changed.drain();
        for (int i = 0; i < changed.size(); i++) {
            recount(changed.getInt(i));
        }
    }

    /** A purge reads each component's class. Reading them first, in a loop that stores nothing, overlaps the misses. */
    void prefetchComponents(IntArrayList entities) {
        int pooled = 0;
        for (int i = 0; i < entities.size() && i < DEATHS_IN_CACHE; i++) {
            int entity = entities.getInt(i);
            for (ComponentMapper<?> mapper : composition(world.compositionId(entity), entity).mappers) {
                pooled += mapper.get(entity) instanceof PooledComponent ? 1 : 0;
            }
        }
        prefetched = pooled;
    }

    private void recount(int entity) {
        int before = compositionByEntity[entity];
        int now = ids.doomed.contains(entity) ? EMPTY : world.compositionId(entity);
        if (now == before) {
            return;
        }

        Membership[] wanted = composition(now, entity).memberships;
        compositionByEntity[entity] = (short) now;
        for (Membership membership : compositions.get(before).memberships) {
            if (!membership.includes(now)) {
                membership.left.add(entity);
                unsettled.any = true;
            }
        }
        for (Membership membership : wanted) {
            if (!membership.includes(before)) {
                membership.joined.add(entity);
                unsettled.any = true;
            }
        }
    }

    private Composition composition(int id, int example) {
        Composition known = compositions.safeGet(id);
        return known != null ? known : learn(id, world.getEntity(example));
    }

    // Artemis shows the types of a composition only to an aspect, so one asks after each in turn.
    private Composition learn(int id, Entity example) {
        Composition composition = new Composition();
        List<ComponentMapper<?>> mappers = new ArrayList<>();
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        Aspect probe = Aspect.all().build(world);
        for (int type = 0; type < types.size(); type++) {
            probe.getAllSet().set(type);
            if (probe.isInterested(example)) {
                composition.types.set(type);
                mappers.add(world.getMapper(types.get(type).getType()));
            }
            probe.getAllSet().clear(type);
        }
        composition.mappers = mappers.toArray(ComponentMapper<?>[]::new);
        compositions.set(id, composition);
        memberships.forEach(membership -> enrol(id, membership));
        return composition;
    }

    private void enrol(int id, Membership membership) {
        Composition composition = compositions.get(id);
        if (membership.aspect.isInterested(composition.types)) {
            membership.include(id);
            composition.memberships = Arrays.copyOf(composition.memberships, composition.memberships.length + 1);
            composition.memberships[composition.memberships.length - 1] = membership;
        }
    }
}
