package quiver.internal.world.artemis;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.ComponentType;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.ImmutableBag;
import quiver.internal.ids.Generations;
import quiver.internal.world.Reflection;
import quiver.schema.SystemMarker;

/**
 * The mapper of a {@link SystemMarker}. Edits, transmuters and archetypes all work through mappers, so this refuses
 * every way in which Artemis could add or remove the marker.
 */
public final class ReadOnlyMapper<M extends Component> extends ComponentMapper<M> {
    private final World world;
    private final Generations generations;
    private final Compositions compositions;
    private final Bag<Component> markers;
    private final M shared;
    private final EntityTransmuter adding;
    private final EntityTransmuter removing;

    /** @param markers where Artemis' own mapper of this type keeps them */
    ReadOnlyMapper(
            Class<M> type, World world, Generations generations, Compositions compositions, Bag<Component> markers) {
        super(type, world);
        this.world = world;
        this.generations = generations;
        this.compositions = compositions;
        this.markers = markers;
        shared = Reflection.instantiate(type);
        adding = new EntityTransmuterFactory(world).add(type).build();
        removing = new EntityTransmuterFactory(world).remove(type).build();
    }

    public static IllegalArgumentException refusal(Class<?> type) {
        return new IllegalArgumentException(type.getSimpleName() + " cannot be added or removed as a component. "
                + ((SystemMarker) Reflection.instantiate(type)).advice());
    }

    /** The owner's way to change it. With the marker in place first, the transmuter changes only the composition. */
    @SuppressWarnings("NullAway")
    public void update(int entity, boolean present) {
        if (present != has(entity)) {
            markers.unsafeSet(entity, present ? shared : null);
            (present ? adding : removing).transmute(entity);
        }
    }

    @Override
    @SuppressWarnings("unchecked")
    public M get(int entity) {
        return (M) markers.get(entity);
    }

    @Override
    public boolean has(int entity) {
        return markers.get(entity) != null;
    }

    @Override
    public M create(int entity) {
        if (!has(entity)) {
            throw refusal(type.getType());
        }
        return shared;
    }

    @Override
    public void remove(int entity) {
        if (has(entity)) {
            internalRemove(entity);
        }
    }

    @Override
    public M internalCreate(int entity) {
        if (!has(entity)) {
            throw refusalInTransmuter(entity);
        }
        return shared;
    }

    @Override
    @SuppressWarnings("NullAway")
    protected void internalRemove(int entity) {
        if (has(entity) && generations.isAlive(entity)) {
            throw refusalInTransmuter(entity);
        }
        markers.unsafeSet(entity, null);
    }

    /** A transmuter changes the composition last, so its other components that have come or gone must be entered. */
    private IllegalArgumentException refusalInTransmuter(int entity) {
        BitVector recorded = compositions.of(entity).types;
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        for (int i = 0; i < types.size(); i++) {
            Class<? extends Component> other = types.get(i).getType();
            boolean present = world.getMapper(other).has(entity);
            if (present && !recorded.get(i)) {
                new EntityTransmuterFactory(world).add(other).build().transmute(entity);
            } else if (!present && recorded.get(i)) {
                new EntityTransmuterFactory(world).remove(other).build().transmute(entity);
            }
        }
        return refusal(type.getType());
    }
}
