package quiver.internal.inspect;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import quiver.internal.ids.Generations;
import quiver.internal.ids.IdKeys;
import quiver.internal.state.StoredState;

/**
 * Sorts the values of a snapshot into the lines of each entity and those of the world. It goes by the layout that the
 * save format describes. What it does not know is a line of the world, so nothing is left out.
 */
public final class StoredWorld {
    private static final String ENTITIES = "entities";

    /** The sections of the state whose names say nothing to a reader. */
    private static final List<String> SILENT = List.of("components", "tables", "parts", "managers");

    private static final Set<String> PLACEMENTS = Set.of("kinds", "x", "y", "below");

    private final Generations generations;
    private final HandleNames handles;
    private final StoredObjects objects;
    private final EntityRows rows;
    private final List<Line> ownLines = new ArrayList<>();

    public StoredWorld(StoredState snapshot) {
        Stored root = Stored.rootOf(snapshot);
        Stored state = root.section("state");
        generations = state.has("ids") ? generationsIn(state.section("ids")) : new Generations(1, 0);
        handles = new HandleNames(generations);
        objects = new StoredObjects(snapshot, handles);
        rows = new EntityRows(ids());
        if (root.has("gameVersion")) {
            addOwnLine(root, "gameVersion", "");
        }
        read(state, "");
    }

    /** Every entity is below this. */
    public int ids() {
        return generations.idsIssued();
    }

    public int[] living() {
        return generations.living();
    }

    public boolean isAlive(int entity) {
        return generations.isAlive(entity);
    }

    public List<Line> linesOf(int entity) {
        return rows.linesOf(entity);
    }

    public List<Line> ownLines() {
        return ownLines;
    }

    private void read(Stored in, String group) {
        Set<String> taken = readForEntities(in, group);
        for (String name : in.values().keySet()) {
            if (taken.contains(name)) {
                continue;
            }
            if (name.equals("@fields") || (name.equals("fields") && in.path().equals("state/"))) {
                Stored fields = in.section(name);
                for (String field : fields.values().keySet()) {
                    ownLines.add(new Line(
                            in.path(),
                            group,
                            field,
                            objects.column(fields, field, 1).apply(0)));
                }
            } else if (in.hasSection(name)) {
                read(in.section(name), groupOf(in, group, name));
            } else {
                addOwnLine(in, name, group);
            }
        }
    }

    /** Reads what a section has for single entities, and returns the names of the values that need no other line. */
    private Set<String> readForEntities(Stored in, String group) {
        String path = in.path();
        if (path.equals("state/flags/") || path.equals("state/managers/tags/")) {
            readSets(in, group);
            return in.values().keySet();
        }
        if (path.equals("state/managers/groups/") || path.equals("state/parts/sight/namedParties/")) {
            // The order of their members is state too.
            readSets(in, group);
        } else if (path.equals("state/")) {
            // A run without a window has fewer systems and the same state. Those that are off are listed apart.
            return Set.of("enabled");
        } else if (path.startsWith("state/componentsMetInPlay/")) {
            return Set.of("class");
        } else if (path.startsWith("state/components/") && in.has(ENTITIES)) {
            readColumns(
                    in,
                    group,
                    in.section("fields"),
                    List.copyOf(in.section("fields").values().keySet()));
            return Set.of("class", ENTITIES, "fields");
        } else if (path.startsWith("state/tables/") && in.has(ENTITIES)) {
            readColumns(
                    in,
                    group,
                    in.section("columns"),
                    List.copyOf(in.section("columns").values().keySet()));
            return Set.of("class", "columns");
        } else if (path.startsWith("state/parts/actions/timelines/") && in.has("targets")) {
            readActions(in, path.substring("state/parts/actions/timelines/".length(), path.length() - 1));
            return Set.of("delays", "periods", "payloads");
        } else if (path.startsWith("state/parts/")
                && in.values().keySet().equals(Set.of(ENTITIES, "counts", "linked"))
                && group.contains(".")) {
            readLinks(in, group);
            return in.values().keySet();
        } else if (path.equals("state/parts/tile index/")
                && in.values().keySet().containsAll(PLACEMENTS)) {
            readPlacements(in);
            return PLACEMENTS;
        } else if (path.startsWith("state/parts/") && in.hasIndexes(ENTITIES, ids())) {
            List<String> lists = listsAfterEntities(in);
            readColumns(in, group, in, lists);
            return new HashSet<>(lists);
        }
        return Set.of();
    }

    private void readSets(Stored in, String group) {
        for (String name : in.values().keySet()) {
            Line member = Line.ofMember(group, name);
            rows.add(in.indexes(name, ids()), (row, lines) -> lines.add(member));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void readColumns(Stored in, String group, Stored lists, List<String> names) {
        int[] entities = in.indexes(ENTITIES, ids());
        List<IntFunction<Value>> columns = names.stream()
                .map(name -> objects.column(lists, name, entities.length))
                .toList();
        boolean isOfPart = lists == in;
        String table = isOfPart ? ShownNames.ofTable(group) : group;
        List<String> shown = names.stream()
                .map(name -> isOfPart ? ShownNames.ofColumn(group, name) : name)
                .toList();
        rows.add(entities, (row, lines) -> {
            if (names.isEmpty()) {
                lines.add(Line.ofMarker(in.path(), table));
            }
            for (int i = 0; i < shown.size(); i++) {
                lines.add(
                        new Line(in.path(), table, shown.get(i), columns.get(i).apply(row)));
            }
        });
    }

    /** A kind is stored as the number of its bit, and an entity that is off the map at -1,-1. */
    private void readPlacements(Stored in) {
        int[] entities = in.indexes(ENTITIES, ids());
        int[] kinds = in.indexes(in.checkLength("kinds", entities.length), Long.SIZE);
        long[] x = in.longs("x", entities.length);
        long[] y = in.longs("y", entities.length);
        long[] below = in.longs("below", entities.length);
        rows.add(entities, (row, lines) -> {
            lines.add(new Line("Kinds", "kind", Value.word(Long.toString(1L << kinds[row]))));
            if (x[row] != -1 || y[row] != -1 || below[row] != 0) {
                lines.add(new Line("Places", "tile", Value.word(x[row] + "," + y[row])));
                lines.add(new Line("Places", "below", Value.word(Long.toString(below[row]))));
            }
        });
    }

    /** One direction of a relation. Its lists hold ids, or the handles of entities in other worlds. */
    private void readLinks(Stored in, String path) {
        int[] entities = in.indexes(ENTITIES, ids());
        long[] linked = in.longs("linked");
        int[] starts = in.starts("counts", entities.length, linked.length);
        String group = path.substring(0, path.lastIndexOf('.'));
        String name = path.substring(group.length() + 1);
        rows.add(entities, (row, lines) -> {
            Value list = new Value(Value.Shape.LIST, "", starts[row + 1] - starts[row], index -> {
                long other = linked[starts[row] + index];
                return Value.word(other == (int) other ? "entity " + other : IdKeys.describeHandle(other));
            });
            lines.add(new Line(in.path(), ShownNames.ofTable(group), name, list));
        });
    }

    private void readActions(Stored in, String timeline) {
        long[] targets = in.longs("targets");
        long[] delays = in.longs("delays", targets.length);
        long[] periods = in.longs("periods", targets.length);
        long[] payloads = in.longs("payloads", targets.length);
        String[] typeNames = in.texts("typeNames");
        int[] types = in.indexes(in.checkLength("types", targets.length), typeNames.length);
        EntityRows.Table actions = (row, lines) -> lines.add(new Line(
                "actions",
                typeNames[types[row]],
                Value.word(Line.ofAction(timeline, delays[row], periods[row], handles.textOf(payloads[row])))));
        int[] entities = LongStream.of(targets).mapToInt(generations::resolve).toArray();
        rows.add(entities, actions);
        IntStream.range(0, targets.length)
                .filter(row -> entities[row] == Generations.NO_ENTITY)
                .forEach(row -> actions.addLines(row, ownLines));
    }

    private void addOwnLine(Stored in, String name, String group) {
        Object stored = in.get(name);
        Value value;
        if (stored instanceof String[] texts) {
            value = new Value(Value.Shape.LIST, "", texts.length, index -> Value.text(texts[index]));
        } else if (Stored.isNumbers(stored)) {
            value = Value.numbers("", stored, 0, Stored.lengthOf(stored), handles);
        } else if (stored instanceof String text) {
            value = Value.text(text);
        } else {
            value = Value.word(stored instanceof Long whole ? handles.textOf(whole) : stored.toString());
        }
        ownLines.add(new Line(in.path(), group, name, value));
    }

    /** Tickets stay with the world: one changed action changes those of many entities, and would hide the cause. */
    private static List<String> listsAfterEntities(Stored in) {
        int count = Stored.lengthOf(in.get(ENTITIES));
        return in.values().keySet().stream()
                .dropWhile(name -> !name.equals(ENTITIES))
                .skip(1)
                .takeWhile(name -> Stored.lengthOf(in.get(name)) == count)
                .filter(name -> !name.equals("tickets"))
                .toList();
    }

    private static String groupOf(Stored in, String group, String section) {
        if (section.equals("@parts") || (in.path().equals("state/") && SILENT.contains(section))) {
            return group;
        }
        return group.isEmpty() ? Line.simpleName(section) : group + "." + section;
    }

    private static Generations generationsIn(Stored ids) {
        int[] stored = LongStream.of(ids.longs("generations"))
                .mapToInt(generation -> (int) generation)
                .toArray();
        Generations generations = new Generations(Math.max(1, stored.length), 0);
        long key = ids.values().get("key") instanceof Long given ? given : Generations.adoptLegacy(stored, 0);
        ids.require(IdKeys.isForHandles(key), "key", "is not a key of handles");
        generations.restore(stored);
        generations.setKey(key);
        if (ids.has("immigrants")) {
            int[] immigrants = ids.indexes("immigrants", stored.length);
            long[] kept = ids.longs("handles", immigrants.length);
            IntStream.range(0, kept.length).forEach(i -> generations.immigrants.add(immigrants[i], kept[i]));
        }
        return generations;
    }
}
