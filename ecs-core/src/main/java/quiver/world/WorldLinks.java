package quiver.world;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.Entity;
import com.artemis.World;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.random.RandomStream;
import quiver.state.Catalog;
import quiver.state.Links;

/** Lets stored objects refer to a world's entities, components and random streams. */
final class WorldLinks implements Links {
    private static final String ENTITY = "entity";
    private static final String COMPONENT = "component ";
    private static final String STREAM = "random stream ";

    private final QuiverWorld world;
    private final ComponentState components;
    private final IdentityHashMap<Component, Integer> holders = new IdentityHashMap<>();
    private final Set<Class<?>> typesInHolders = new HashSet<>();
    private Map<String, ComponentMapper<?>> mappers = Map.of();
    private int[] storedGenerations = {};
    private @Nullable Entity standInEntity;

    WorldLinks(QuiverWorld world) {
        this.world = world;
        components = new ComponentState(world);
    }

    /** Call before each use, since the world changes between them. */
    void refresh() {
        holders.clear();
        typesInHolders.clear();
        mappers = components.mappers();
    }

    void expect(int[] storedGenerations) {
        this.storedGenerations = storedGenerations;
    }

    @Override
    public @Nullable Link linkTo(Object value) {
        if (value instanceof Entity entity) {
            return new Link(ENTITY, entity.getId());
        }
        if (value instanceof RandomStream stream) {
            String name = world.streams.nameOf(stream);
            return name == null ? null : new Link(STREAM + name, NO_ENTITY);
        }
        Integer holder = value instanceof Component component ? holderOf(component) : null;
        return holder == null ? null : new Link(COMPONENT + Catalog.storedName(value.getClass()), holder);
    }

    @Override
    public @Nullable Object standIn(Link link) {
        if (link.name().equals(ENTITY)) {
            standInEntity = Objects.requireNonNullElseGet(standInEntity, () -> new World().createEntity());
            return standInEntity;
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
        return world.generations.wasIssued(link.entity()) ? world.getEntity(link.entity()) : null;
    }

    @Override
    public boolean isAlive(int entity) {
        return entity >= 0 && entity < storedGenerations.length && Generations.meansAlive(storedGenerations[entity]);
    }

    private @Nullable ComponentMapper<?> mapperOf(Link link) {
        return link.name().startsWith(COMPONENT) ? mappers.get(link.name().substring(COMPONENT.length())) : null;
    }

    private @Nullable Integer holderOf(Component component) {
        ComponentMapper<?> mapper = mappers.get(Catalog.storedName(component.getClass()));
        if (mapper != null && typesInHolders.add(component.getClass())) {
            IntStream.of(world.generations.living())
                    .filter(mapper::has)
                    .forEach(entity -> holders.put(mapper.get(entity), entity));
        }
        return holders.get(component);
    }
}
