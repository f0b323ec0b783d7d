package quiver.internal.world.saving;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.Entity;
import com.artemis.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.Generations;
import quiver.internal.state.Catalog;
import quiver.internal.state.Links;
import quiver.internal.world.RandomStreams;
import quiver.internal.world.Reflection;
import quiver.random.RandomStream;
import quiver.world.QuiverWorld;

/** Lets stored objects refer to a world's entities, components and random streams. */
public final class WorldLinks implements Links {
    private static final String ENTITY = "entity";
    private static final String COMPONENT = "component ";
    private static final String STREAM = "random stream ";

    private final QuiverWorld world;
    private final Generations generations;
    private final RandomStreams streams;
    private final ComponentState components;
    private final IdentityHashMap<Component, Integer> holders = new IdentityHashMap<>();
    private final Set<Class<?>> typesInHolders = new HashSet<>();
    private Map<String, ComponentMapper<?>> mappers = Map.of();
    private int[] storedGenerations = {};
    private BitSet storedDead = new BitSet();
    private final List<Entity> standIns = new ArrayList<>();

    WorldLinks(QuiverWorld world, Generations generations, RandomStreams streams, ComponentState components) {
        this.world = world;
        this.generations = generations;
        this.streams = streams;
        this.components = components;
    }

    /** Call before each use, since the world changes between them. */
    public void refresh() {
        holders.clear();
        typesInHolders.clear();
        standIns.clear();
        mappers = components.mappers();
    }

    /** The dead are those that count as alive, since their components and rows are stored. */
    void expect(int[] storedGenerations, BitSet storedDead) {
        this.storedGenerations = storedGenerations;
        this.storedDead = storedDead;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Link linkTo(Object value) {
        if (value instanceof Entity entity) {
            return entity.getWorld() == world ? new Link(ENTITY, entity.getId()) : null;
        }
        if (value instanceof RandomStream stream) {
            String name = streams.nameOf(stream);
            return name == null ? null : new Link(STREAM + name, NO_ENTITY);
        }
        Integer holder = value instanceof Component component ? holderOf(component) : null;
        return holder == null ? null : new Link(COMPONENT + Catalog.storedName(value.getClass()), holder);
    }

    @Override
    public @Nullable Object standIn(Link link) {
        if (link.name().equals(ENTITY)) {
            return standInEntity(link.entity());
        }
        ComponentMapper<?> mapper = mapperOf(link);
        if (mapper != null) {
            return Reflection.instantiate(mapper.getType().getType());
        }
        return link.name().startsWith(STREAM) ? new RandomStream(0, "") : null;
    }

    @Override
    public @Nullable Object follow(Link link) {
        if (link.name().startsWith(STREAM)) {
            return world.random(link.name().substring(STREAM.length()));
        }
        ComponentMapper<?> mapper = mapperOf(link);
        if (mapper != null) {
            return world.isAlive(link.entity()) ? mapper.get(link.entity()) : null;
        }
        return generations.wasIssued(link.entity()) ? world.getEntity(link.entity()) : null;
    }

    @Override
    public boolean isAlive(int entity) {
        return entity >= 0
                && entity < storedGenerations.length
                && (Generations.meansAlive(storedGenerations[entity]) || storedDead.get(entity));
    }

    /** An entity of a world of its own, which has the right id and so hashes as the real one will. */
    private @Nullable Entity standInEntity(int id) {
        if (id < 0 || id >= Math.max(storedGenerations.length, generations.idsIssued())) {
            return null;
        }
        World scratch = standIns.isEmpty() ? new World() : standIns.get(0).getWorld();
        while (standIns.size() <= id) {
            standIns.add(scratch.createEntity());
        }
        return standIns.get(id);
    }

    private @Nullable ComponentMapper<?> mapperOf(Link link) {
        return link.name().startsWith(COMPONENT) ? mappers.get(link.name().substring(COMPONENT.length())) : null;
    }

    private @Nullable Integer holderOf(Component component) {
        ComponentMapper<?> mapper = mappers.get(Catalog.storedName(component.getClass()));
        if (mapper != null && typesInHolders.add(component.getClass())) {
            IntStream.of(generations.living())
                    .filter(entity -> mapper.has(entity) && mapper.get(entity).getClass() == component.getClass())
                    .forEach(entity -> holders.merge(mapper.get(entity), entity, (one, other) -> NO_ENTITY));
        }
        // One that several entities share is stored as an object.
        Integer holder = holders.get(component);
        return holder == null || holder == NO_ENTITY ? null : holder;
    }
}
