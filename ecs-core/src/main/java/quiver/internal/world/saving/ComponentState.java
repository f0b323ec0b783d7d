package quiver.internal.world.saving;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.ComponentType;
import com.artemis.annotations.Transient;
import com.artemis.utils.Bag;
import com.artemis.utils.ImmutableBag;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.internal.state.Catalog;
import quiver.internal.state.Fields;
import quiver.internal.state.SnapshotReader;
import quiver.internal.storage.RowStore;
import quiver.internal.world.Reflection;
import quiver.internal.world.artemis.Artemis;
import quiver.internal.world.artemis.ReadOnlyMapper;
import quiver.internal.world.tables.TableBinding;
import quiver.internal.world.tables.Tables;
import quiver.state.SaveException;
import quiver.state.StateReader;
import quiver.state.StateWriter;
import quiver.world.Packed;
import quiver.world.QuiverWorld;

/** Saves and restores ordinary components and markers: for each class, who has one, and a list for each field. */
public final class ComponentState {
    private static final String APART = "apart";

    private final QuiverWorld world;
    private final Artemis artemis;
    private final Tables tables;
    private final ComponentBatch batch;
    private Map<String, ComponentMapper<?>> mappers = Map.of();
    private int typesMet;
    private int tablesMet;

    /** Holds a component that is stored as an object: one that is shared, registered by name or of a subclass. */
    private static final class Apart {
        @Nullable
        Component component;
    }

    ComponentState(QuiverWorld world, Artemis artemis, Tables tables) {
        this.world = world;
        this.artemis = artemis;
        this.tables = tables;
        batch = new ComponentBatch(world);
    }

    /** A system's marker follows from what that system saves. */
    static boolean isSaved(ComponentMapper<?> mapper) {
        return !mapper.getType().getType().isAnnotationPresent(Transient.class) && !(mapper instanceof ReadOnlyMapper);
    }

    /** Those that are saved, by stored name, but for tables' markers. Type indexes follow the order in which reflection happened to list fields. */
    public Map<String, ComponentMapper<?>> mappers() {
        ImmutableBag<ComponentType> types = world.getComponentManager().getComponentTypes();
        if (typesMet < types.size() || tablesMet < tables.count()) {
            Map<String, ComponentMapper<?>> byName = new TreeMap<>();
            for (int i = 0; i < types.size(); i++) {
                Class<? extends Component> type = types.get(i).getType();
                ComponentMapper<?> mapper = world.getMapper(type);
                if (isSaved(mapper)
                        && tables.withMarker(type) == null
                        && byName.put(Catalog.storedName(type), mapper) != null) {
                    throw new SaveException(
                            "Two components are stored as " + Catalog.storedName(type) + ". Change a @SavedAs.");
                }
            }
            mappers = byName;
            typesMet = types.size();
            tablesMet = tables.count();
        }
        return mappers;
    }

    /** Saves the components of these entities, and some more by name, at a cost that does not follow that of types. */
    public void save(int[] entities, Map<String, IntArrayList> more, boolean withMarkers, StateWriter out) {
        Int2ObjectMap<IntArrayList> holdersByType = new Int2ObjectOpenHashMap<>();
        for (int entity : entities) {
            for (ComponentMapper<?> mapper : artemis.compositions.of(entity).mappers) {
                if (mapper.has(entity)) {
                    holdersByType
                            .computeIfAbsent(mapper.getType().getIndex(), type -> new IntArrayList())
                            .add(entity);
                }
            }
        }
        // A marker is stored the same whether or not it has a table, or Artemis has heard of it.
        Map<String, Runnable> byName = new TreeMap<>();
        if (withMarkers) {
            markers().forEach((name, table) -> byName.put(name, () -> saveMarker(table, entities, out)));
        }
        mappers().forEach((name, mapper) -> {
            IntArrayList holders = holdersByType.getOrDefault(mapper.getType().getIndex(), new IntArrayList());
            holders.addAll(more.getOrDefault(name, new IntArrayList()));
            if (!holders.isEmpty()) {
                byName.put(name, () -> save(mapper, holders, out));
            }
        });
        byName.values().forEach(Runnable::run);
    }

    /** The tables that are saved, by the stored names of their markers. */
    Map<String, TableBinding> markers() {
        Map<String, TableBinding> byName = new HashMap<>();
        tables.bindings().stream()
                .filter(TableState::isSaved)
                .forEach(table -> byName.put(Catalog.storedName(table.marker), table));
        return byName;
    }

    /** Returns what fills the components, which is to run once all exist, since one may refer to another. */
    public List<Runnable> load(SnapshotReader in, IntUnaryOperator entityHere, boolean creates) {
        List<Runnable> fills = new ArrayList<>();
        Map<String, TableBinding> markers = markers();
        List<ComponentBatch.Holders> toCreate = new ArrayList<>();
        if (creates) {
            in.then(() -> batch.create(toCreate, entityHere));
        }
        for (String name : in.names()) {
            ComponentMapper<?> mapper = mappers().get(name);
            if (mapper == null) {
                loadMarker(in, name, markers.get(name), entityHere).ifPresent(fills::add);
                continue;
            }
            Class<?> type = mapper.getType().getType();
            SnapshotReader stored = in.section(name);
            if (creates) {
                in.checked(name, () -> Reflection.instantiate(type));
            }
            int[] holders = stored.getEntities("entities");
            StateReader.Filler fields = stored.getFields("fields", type, holders);
            toCreate.add(new ComponentBatch.Holders(mapper.getType().getType(), holders));
            fills.add(() -> {
                for (int i = 0; i < holders.length; i++) {
                    fields.fill(i, mapper.get(entityHere.applyAsInt(holders[i])));
                }
            });
            if (stored.has(APART)) {
                fills.add(loadApart(stored.section(APART), mapper, entityHere, creates, toCreate));
            }
        }
        return fills;
    }

    private Runnable loadApart(
            SnapshotReader in,
            ComponentMapper<?> mapper,
            IntUnaryOperator entityHere,
            boolean creates,
            List<ComponentBatch.Holders> toCreate) {
        int[] holders = in.getEntities("entities");
        StateReader.Filler fields = in.getFields("fields", Apart.class, holders.length);
        Apart apart = new Apart();
        for (int i = 0; creates && i < holders.length; i++) {
            fields.fill(i, apart);
            in.require(mapper.getType().getType().isInstance(apart.component), "fields", "hold another component");
        }
        toCreate.add(new ComponentBatch.Holders(mapper.getType().getType(), holders));
        Bag<Component> store = artemis.components.componentsOf(mapper.getType());
        return () -> {
            for (int i = 0; i < holders.length; i++) {
                fields.fill(i, apart);
                store.unsafeSet(entityHere.applyAsInt(holders[i]), apart.component);
            }
        };
    }

    private Optional<Runnable> loadMarker(
            SnapshotReader in, String name, @Nullable TableBinding table, IntUnaryOperator entityHere) {
        if (table == null) {
            in.drop(name);
            return Optional.empty();
        }
        int[] holders = in.section(name).getEntities("entities");
        SnapshotReader fields = in.section(name).section("fields");
        fields.names().forEach(fields::drop);
        return Optional.of(() -> {
            // One that had the marker and no row got it through Artemis, and gets its row at the next sync.
            for (int holder : holders) {
                if (table.store.rowOf(entityHere.applyAsInt(holder)) == RowStore.NO_ROW) {
                    world.getMapper(table.marker);
                    break;
                }
            }
            for (int holder : holders) {
                table.mark(entityHere.applyAsInt(holder));
            }
        });
    }

    private static void saveMarker(TableBinding table, int[] entities, StateWriter out) {
        int[] holders = table.store.count() == 0 && !table.isPublished()
                ? new int[0]
                : IntStream.of(entities).filter(table.table::has).toArray();
        if (holders.length > 0) {
            StoredClasses.section(out, table.marker)
                    .putArray("entities", holders)
                    .section("fields");
        }
    }

    private static void save(ComponentMapper<?> mapper, IntArrayList holders, StateWriter out) {
        Class<?> type = mapper.getType().getType();
        IntArrayList holdersApart = takeThoseApart(mapper, holders, out);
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
        StateWriter section = StoredClasses.section(out, type)
                .putArray("entities", holders.elements(), holders.size())
                .putFields("fields", type, components);
        if (!holdersApart.isEmpty()) {
            List<Apart> objects = new ArrayList<>();
            holdersApart.forEach((int holder) -> {
                Apart apart = new Apart();
                apart.component = mapper.get(holder);
                objects.add(apart);
            });
            section.section(APART)
                    .putArray("entities", holdersApart.toIntArray())
                    .putFields("fields", Apart.class, objects);
        }
    }

    /** Only {@code EntityEdit.add} puts in an object of the game's choice, and it takes no pooled ones. */
    private static IntArrayList takeThoseApart(ComponentMapper<?> mapper, IntArrayList holders, StateWriter out) {
        Class<?> type = mapper.getType().getType();
        IntArrayList taken = new IntArrayList();
        if (mapper.getType().isPooled || Packed.class.isAssignableFrom(type)) {
            return taken;
        }
        boolean hasFields = !Fields.declaredBelow(type, Object.class).isEmpty();
        Set<Component> seen = Collections.newSetFromMap(new IdentityHashMap<>(hasFields ? holders.size() : 0));
        Set<Component> apart = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; i < holders.size(); i++) {
            Component component = mapper.get(holders.getInt(i));
            if (component.getClass() != type
                    || (hasFields
                            && (!seen.add(component) || !out.nameOf(component).isEmpty()))) {
                apart.add(component);
            }
        }
        if (!apart.isEmpty()) {
            holders.removeIf((int holder) -> apart.contains(mapper.get(holder)) && taken.add(holder));
        }
        return taken;
    }
}
