package quiver.world;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.ComponentType;
import com.artemis.utils.ImmutableBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import quiver.state.Catalog;
import quiver.state.SaveException;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Saves and restores ordinary components and markers: for each class, who has one, and a list for each field. */
final class ComponentState {
    private final QuiverWorld world;

    ComponentState(QuiverWorld world) {
        this.world = world;
    }

    /** By stored name, because type indexes follow the order in which reflection happened to list mapper fields. */
    Map<String, ComponentMapper<?>> mappers() {
        Map<String, ComponentMapper<?>> mappers = new TreeMap<>();
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        for (int i = 0; i < types.size(); i++) {
            Class<? extends Component> type = types.get(i).getType();
            if (mappers.put(Catalog.storedName(type), world.getMapper(type)) != null) {
                throw new SaveException(
                        "Two components are stored as " + Catalog.storedName(type) + ". Change a @SavedAs.");
            }
        }
        return mappers;
    }

    /** Saves the components of these living entities. */
    void save(int[] entities, StateWriter out) {
        mappers().forEach((name, mapper) -> {
            IntArrayList holders = new IntArrayList();
            List<Component> components = new ArrayList<>();
            for (int entity : entities) {
                if (mapper.has(entity)) {
                    holders.add(entity);
                    components.add(mapper.get(entity));
                }
            }
            if (!holders.isEmpty()) {
                Class<?> type = mapper.getType().getType();
                StoredClasses.section(out, type)
                        .putArray("entities", holders.elements(), holders.size())
                        .putFields("fields", type, components);
            }
        });
    }

    /** Every component is made before any is filled, since one may refer to another. */
    void load(StateReader in, IntUnaryOperator entityHere) {
        Map<String, ComponentMapper<?>> mappers = mappers();
        List<Runnable> fills = new ArrayList<>();
        for (String name : in.names()) {
            ComponentMapper<?> mapper = mappers.get(name);
            if (mapper == null) {
                StoredClasses.dropOrRefuse(in, name, Component.class);
                continue;
            }
            Class<?> type = mapper.getType().getType();
            in.checked(name, () -> Reflection.instantiate(type));
            int[] holders = in.section(name).getEntities("entities");
            StateReader.Filler fields = in.section(name).getFields("fields", type, holders.length);
            in.then(() -> IntStream.of(holders).map(entityHere).forEach(mapper::create));
            fills.add(() -> {
                for (int i = 0; i < holders.length; i++) {
                    fields.fill(i, mapper.get(entityHere.applyAsInt(holders[i])));
                }
            });
        }
        fills.forEach(in::then);
    }
}
