package quiver.world;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.ComponentType;
import com.artemis.utils.ImmutableBag;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import quiver.state.Catalog;
import quiver.state.SaveException;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Saves and restores ordinary components and markers: for each class, who has one, and a list for each field. */
final class ComponentState {
    private final QuiverWorld world;
    private Map<String, ComponentMapper<?>> mappers = Map.of();

    ComponentState(QuiverWorld world) {
        this.world = world;
    }

    /** By stored name, because type indexes follow the order in which reflection happened to list mapper fields. */
    Map<String, ComponentMapper<?>> mappers() {
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        if (mappers.size() < types.size()) {
            Map<String, ComponentMapper<?>> byName = new TreeMap<>();
            for (int i = 0; i < types.size(); i++) {
                Class<? extends Component> type = types.get(i).getType();
                if (byName.put(Catalog.storedName(type), world.getMapper(type)) != null) {
                    throw new SaveException(
                            "Two components are stored as " + Catalog.storedName(type) + ". Change a @SavedAs.");
                }
            }
            mappers = byName;
        }
        return mappers;
    }

    /** Saves the components of these living entities, at a cost that follows their number and not that of types. */
    void save(int[] entities, StateWriter out) {
        Int2ObjectMap<IntArrayList> holdersByType = new Int2ObjectOpenHashMap<>();
        for (int entity : entities) {
            for (ComponentMapper<?> mapper : world.compositions.of(entity).mappers) {
                if (mapper.has(entity)) {
                    holdersByType
                            .computeIfAbsent(mapper.getType().getIndex(), type -> new IntArrayList())
                            .add(entity);
                }
            }
        }
        for (ComponentMapper<?> mapper : mappers().values()) {
            IntArrayList holders = holdersByType.get(mapper.getType().getIndex());
            if (holders != null) {
                save(mapper, holders, out);
            }
        }
    }

    /** Every component is made before any is filled, since one may refer to another. */
    void load(StateReader in, IntUnaryOperator entityHere) {

        List<Runnable> fills = new ArrayList<>();
        for (String name : in.names()) {
            ComponentMapper<?> mapper = mappers().get(name);
            if (mapper == null) {
                StoredClasses.dropOrRefuse(in, name, Component.class);
                continue;
            }
            Class<?> type = mapper.getType().getType();
            in.checked(name, () -> Reflection.instantiate(type));
            int[] holders = in.section(name).getEntities("entities");
            StateReader.Filler fields = in.section(name).getFields("fields", type, holders.length);
            in.then(() -> {
                for (int holder : holders) {
                    mapper.create(entityHere.applyAsInt(holder));
                }
            });
            fills.add(() -> {
                for (int i = 0; i < holders.length; i++) {
                    fields.fill(i, mapper.get(entityHere.applyAsInt(holders[i])));
                }
            });
        }
        fills.forEach(in::then);
    }

    private static void save(ComponentMapper<?> mapper, IntArrayList holders, StateWriter out) {
        Class<?> type = mapper.getType().getType();
        List<?> components = new AbstractList<Component>() {
            @Override
            public Component get(int index) {
                return mapper.get(holders.getInt(index));
            }

            @Override
            public int size() {
                return holders.size();
            }
        };
        StoredClasses.section(out, type)
                .putArray("entities", holders.elements(), holders.size())
                .putFields("fields", type, components);
    }
}
