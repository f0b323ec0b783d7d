package quiver.internal.world.inspect;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quiver.inspect.Detail;
import quiver.inspect.Inspectable;
import quiver.inspect.SnapshotView;
import quiver.internal.ids.Generations;
import quiver.internal.inspect.HandleNames;
import quiver.internal.inspect.Line;
import quiver.internal.inspect.Printer;
import quiver.internal.inspect.StoredObjects;
import quiver.internal.inspect.Value;
import quiver.internal.state.Catalog;
import quiver.internal.state.Fields;
import quiver.internal.state.StoredState;
import quiver.schema.ColumnSchema;
import quiver.schema.SystemMarker;
import quiver.schema.TableSchema;
import quiver.tiles.Tile;
import quiver.world.Packed;

/** Gathers the lines of one living entity. It reads nothing of the others, as a snapshot would. */
public final class LiveEntity implements Inspectable.Details {
    private final int entity;
    private final HandleNames handles;
    private final List<Line> lines = new ArrayList<>();

    public LiveEntity(int entity, Generations generations) {
        this.entity = entity;
        handles = new HandleNames(generations);
    }

    /** Markers are left to their tables. */
    public void addComponents(ComponentMapper<?>[] mappers, Catalog catalog) {
        Stream.of(mappers)
                .filter(mapper -> mapper.has(entity))
                .<Component>map(mapper -> mapper.get(entity))
                .filter(component -> !(component instanceof Packed || component instanceof SystemMarker))
                .sorted(Comparator.comparing(component -> Catalog.storedName(component.getClass())))
                .forEach(component -> addComponent(component, catalog));
    }

    public void addRows(List<TableSchema> tables) {
        for (TableSchema table : tables) {
            if (table.has(entity)) {
                table.columns().forEach(column -> add(table.name(), column.name(), textOf(column)));
                if (table.columns().isEmpty()) {
                    lines.add(Line.ofMarker(table.name(), table.name()));
                }
            }
        }
    }

    public void addFlag(String name) {
        lines.add(Line.ofMember("flags", name));
    }

    public void addParts(List<Object> parts) {
        for (Object part : parts) {
            if (part instanceof Inspectable inspectable) {
                inspectable.describe(entity, this);
            }
        }
    }

    @Override
    public void add(String group, String name, String value) {
        lines.add(new Line(group, name, Value.word(value)));
    }

    @Override
    public String textOf(long number) {
        return handles.textOf(number);
    }

    public List<Detail> details() {
        // A service may add to the group of its own table.
        Map<String, List<Line>> byGroup =
                lines.stream().collect(Collectors.groupingBy(Line::group, LinkedHashMap::new, Collectors.toList()));
        return byGroup.values().stream()
                .flatMap(List::stream)
                .map(new Printer(SnapshotView.DEFAULT_WIDTH)::detailOf)
                .toList();
    }

    private void addComponent(Component component, Catalog catalog) {
        String group = Line.simpleName(Catalog.storedName(component.getClass()));
        List<Field> fields = Fields.declaredBelow(component.getClass(), Object.class).stream()
                .filter(Field::trySetAccessible)
                .toList();
        if (fields.isEmpty()) {
            lines.add(Line.ofMarker(group, group));
        }
        for (Field field : fields) {
            // A value goes by way of its stored form, so that it reads as it does in a save.
            Object held = Fields.get(field, component);
            StoredState stored = StoredState.toInspect(catalog, out -> out.putObject("value", held, field));
            Value value = new StoredObjects(stored, handles).get(held == null ? 0 : 1);
            lines.add(new Line(group, Fields.storedName(field), value));
        }
    }

    private String textOf(ColumnSchema column) {
        Class<?> type = column.type();
        if (type == float.class || type == double.class) {
            double value = column.getDouble(entity);
            return type == float.class ? Float.toString((float) value) : Double.toString(value);
        }
        long value = column.getLong(entity);
        return switch (column.holds()) {
            case TILES -> value == Tile.NONE ? "none" : Tile.x((int) value) + "," + Tile.y((int) value);
            case ENTITY_IDS -> value < 0 ? "none" : "entity " + value;
            case TICKETS -> value == 0 ? "none" : "a ticket";
            case HANDLES -> value == 0 ? "none" : textOf(value);
            case NUMBERS -> type == boolean.class ? String.valueOf(value != 0) : textOf(value);
        };
    }
}
