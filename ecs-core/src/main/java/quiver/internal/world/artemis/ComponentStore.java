package quiver.internal.world.artemis;

import com.artemis.Component;
import com.artemis.ComponentManager;
import com.artemis.ComponentMapper;
import com.artemis.ComponentType;
import com.artemis.ComponentTypeFactory;
import com.artemis.annotations.DelayedComponentRemoval;
import com.artemis.annotations.SkipWire;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenCustomHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.internal.ids.Generations;
import quiver.internal.parallel.Guard;
import quiver.schema.SystemMarker;

/** Artemis' component manager. It tells of each new type, and refuses a composition that Artemis has no number for. */
@SkipWire
@SuppressWarnings("NullAway.Init")
public final class ComponentStore extends ComponentManager {
    /** The id of the composition with no components. */
    public static final int NO_COMPONENTS = 0;

    /** Artemis keeps an entity's composition in a short, and finds a known one by comparing it with all in turn. */
    private final Object2IntMap<BitVector> idByComposition = new Object2IntOpenCustomHashMap<>(new SameTypes());

    private final List<BitVector> compositionById = new ArrayList<>(List.of(new BitVector()));
    private final Set<Class<?>> known = new HashSet<>();
    private final Map<Class<?>, ComponentMapper<?>> readOnlyMappers = new HashMap<>();
    private Runnable beforeListing = () -> {};
    private Runnable onNewComposition = () -> {};
    private boolean delaysAnyRemoval;
    private Generations generations;
    private Compositions compositions;
    private Guard guard = new Guard();

    /** {@code BitVector.hashCode} reads past its array when the last bit of that is set, as for the 64th type. */
    private static final class SameTypes implements Hash.Strategy<BitVector> {
        @Override
        public int hashCode(BitVector types) {
            int hash = 0;
            for (int type = types.nextSetBit(0); type >= 0; type = types.nextSetBit(type + 1)) {
                hash = 257 * hash + type + 1;
            }
            return hash;
        }

        @Override
        public boolean equals(@Nullable BitVector one, @Nullable BitVector other) {
            return Objects.equals(one, other);
        }
    }

    ComponentStore(int capacity) {
        super(capacity);
        onNewType(type -> {
            known.add(type.getType());
            delaysAnyRemoval |= delaysRemovalOf(type.getType());
        });
    }

    void attach(Generations generations, Compositions compositions, Guard guard) {
        this.guard = guard;
        this.generations = generations;
        this.compositions = compositions;
    }

    /** By entity. */
    public Bag<Component> componentsOf(ComponentType type) {
        return getComponentsByType(type);
    }

    /** The mappers of the components that Artemis keeps, once they are removed, until {@code removed} has seen them. */
    public Stream<ComponentMapper<?>> withDelayedRemoval() {
        return IntStream.range(0, getComponentTypes().size())
                .mapToObj(index -> getComponentTypes().get(index).getType())
                .filter(this::delaysRemovalOf)
                .map(this::getMapper);
    }

    boolean delaysAnyRemoval() {
        return delaysAnyRemoval;
    }

    private boolean delaysRemovalOf(Class<?> type) {
        return world.isAlwaysDelayComponentRemoval() || type.isAnnotationPresent(DelayedComponentRemoval.class);
    }

    /** Composition ids count up from {@link #NO_COMPONENTS}. */
    int compositionCount() {
        return compositionById.size();
    }

    BitVector typesOf(int composition) {
        return compositionById.get(composition);
    }

    void onNewComposition(Runnable task) {
        onNewComposition = task;
    }

    /** Whether an entity has lost such a component, and Artemis still keeps it. */
    public static boolean lingers(ComponentMapper<?> mapper, int entity) {
        return mapper.get(entity) != null && !mapper.has(entity);
    }

    /** Whether Artemis has met a class. Asking it would make it so. */
    public boolean knows(Class<?> type) {
        return known.contains(type);
    }

    /** The listener is called as soon as the type has a mapper, before whatever asked for it goes on. */
    public void onNewType(Consumer<ComponentType> listener) {
        getTypeFactory().register(new ComponentTypeFactory.ComponentTypeListener() {
            @Override
            public void initialize(Bag<ComponentType> registered) {}

            @Override
            public void onCreated(ComponentType type) {
                listener.accept(type);
            }
        });
    }

    @Override
    @SuppressWarnings("unchecked")
    protected <T extends Component> ComponentMapper<T> getMapper(Class<T> type) {
        guard.checkMayLookUp(type);
        ComponentMapper<T> own = super.getMapper(type);
        if (!SystemMarker.class.isAssignableFrom(type)) {
            return own;
        }
        return (ComponentMapper<T>) readOnlyMappers.computeIfAbsent(
                type, key -> new ReadOnlyMapper<>(type, world, generations, compositions, componentsOf(own.getType())));
    }

    @Override
    protected Component getComponent(int entity, ComponentType type) {
        guard.checkMayLookUp(type.getType());
        return super.getComponent(entity, type);
    }

    public void beforeListing(Runnable task) {
        beforeListing = task;
    }

    @Override
    public Bag<Component> getComponentsFor(int entity, Bag<Component> fillBag) {
        guard.checkMayLookUp(Component.class);
        beforeListing.run();
        return super.getComponentsFor(entity, fillBag);
    }

    /** Artemis asks this before it changes an entity, so a refusal leaves the world as it was. */
    @Override
    public int compositionIdentity(BitVector types) {
        int id = idByComposition.getInt(types);
        if (id == NO_COMPONENTS && !types.isEmpty()) {
            if (idByComposition.size() == Short.MAX_VALUE) {
                throw new IllegalStateException("Artemis allows " + Short.MAX_VALUE + " combinations of components, "
                        + "and this change needs one more. Use flags for states that combine freely.");
            }
            id = super.compositionIdentity(types);
            compositionById.add(new BitVector(types));
            idByComposition.put(typesOf(id), id);
            onNewComposition.run();
        }
        return id;
    }
}
