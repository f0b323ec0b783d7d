package quiver.internal.inspect;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import quiver.inspect.SnapshotView;
import quiver.internal.state.ContainerKind;
import quiver.internal.state.StoredState;

/** The objects of a snapshot as values. All is checked here at once, so that reading a value cannot fail. */
public final class StoredObjects {
    private final HandleNames handles;
    private final int[] kinds;
    private final int[] indexInKind;
    private final List<IntFunction<Value>> readerByKind = new ArrayList<>();
    private final Printer sortKeys = new Printer(SnapshotView.DEFAULT_WIDTH, false);

    public StoredObjects(StoredState snapshot, HandleNames handles) {
        this.handles = handles;
        Stored in = Stored.rootOf(snapshot).section("objects");
        Stored types = in.section("types");
        kinds = in.indexes("kinds", types.values().size() + 1);
        indexInKind = new int[kinds.length];
        int[] counts = new int[types.values().size() + 1];
        Arrays.setAll(indexInKind, i -> counts[kinds[i]]++);
        readerByKind.add(links(in.section("links"), counts[0]));
        for (String type : types.values().keySet()) {
            readerByKind.add(readerOf(type, types.section(type), counts[readerByKind.size()]));
        }
    }

    /** The object of this number, which is 0 for null. */
    public Value get(int number) {
        if (number == 0) {
            return Value.ofNull();
        }
        Value value = readerByKind.get(kinds[number - 1]).apply(indexInKind[number - 1]);
        value.object = number;
        return value;
    }

    /** A list of numbers, texts or objects that has a value for each of so many owners. */
    IntFunction<Value> column(Stored in, String name, int owners) {
        if (in.hasSection(name)) {
            Stored field = in.section(name);
            int[] numbers = field.indexes(field.checkLength("objects", owners), kinds.length + 1);
            return owner -> get(numbers[owner]);
        }
        Object list = in.get(in.checkLength(name, owners));
        return list instanceof String[] texts
                ? owner -> Value.text(texts[owner])
                : owner -> Value.number(list, owner, handles);
    }

    private IntFunction<Value> readerOf(String type, Stored in, int count) {
        if (in.has("fields")) {
            return fields(type, in.section("fields"), count);
        }
        if (in.has("parts")) {
            return containers(type, in, count);
        }
        if (in.has("lengths")) {
            Object joined = in.get("values");
            in.require(Stored.isNumbers(joined), "values", "is not a list of numbers");
            int[] starts = in.starts("lengths", count, Stored.lengthOf(joined));
            return index -> Value.numbers(type, joined, starts[index], starts[index + 1] - starts[index], handles);
        }
        IntFunction<Value> values = column(in, in.checkLength("values", count), count);
        if (type.equals(Boolean.class.getName())) {
            return index -> Value.word(String.valueOf(!values.apply(index).text.equals("0")));
        }
        return type.equals(String.class.getName()) ? values : index -> Value.word(values.apply(index).text);
    }

    private IntFunction<Value> fields(String type, Stored in, int count) {
        List<String> names = List.copyOf(in.values().keySet());
        List<IntFunction<Value>> columns =
                names.stream().map(name -> column(in, name, count)).toList();
        return index -> {
            Value object = new Value(
                    Value.Shape.FIELDS,
                    type,
                    names.size(),
                    field -> columns.get(field).apply(index));
            object.fieldNames = names;
            return object;
        };
    }

    /** The first part of each container is its setting. */
    private IntFunction<Value> containers(String type, Stored in, int count) {
        ContainerKind kind = ContainerKind.of(type);
        int[] parts = in.indexes("parts", kinds.length + 1);
        int[] starts = in.starts("lengths", count, parts.length);
        for (int index = 0; index < count; index++) {
            int size = starts[index + 1] - starts[index] - 1;
            in.require(size >= 0 && size % kind.group() == 0, "lengths", "leave an element incomplete");
        }
        Value.Shape ofMany = kind.group() == 2 ? Value.Shape.MAP : Value.Shape.LIST;
        Int2ObjectMap<int[]> sorted = new Int2ObjectOpenHashMap<>();
        return index -> {
            int first = starts[index] + 1;
            int end = starts[index + 1];
            IntFunction<Value> contents = kind.isUnordered()
                    ? part ->
                            get(sorted.computeIfAbsent(index, (int key) -> sort(parts, first, end, kind.group()))[part])
                    : part -> get(parts[first + part]);
            Value.Shape shape = kind.isWrapper() && end - first == 1 ? Value.Shape.WRAPPER : ofMany;
            Value container = new Value(shape, type, end - first, contents);
            container.mayBeCached = kind.mayBeCached().test(end - first);
            container.isSorted = kind.isUnordered();
            container.setting = () -> get(parts[first - 1]);
            return container;
        };
    }

    /** A stretch of parts, with its elements in the order of the text of their first parts. */
    private int[] sort(int[] parts, int first, int end, int group) {
        String[] keys = new String[(end - first) / group];
        Arrays.setAll(keys, element -> sortKeys.print(get(parts[first + element * group])));
        int[] order = IntStream.range(0, keys.length).toArray();
        IntArrays.stableSort(order, (one, other) -> keys[one].compareTo(keys[other]));
        return IntStream.range(0, end - first)
                .map(part -> parts[first + order[part / group] * group + part % group])
                .toArray();
    }

    private static IntFunction<Value> links(Stored in, int count) {
        String[] names = in.texts(in.checkLength("names", count));
        long[] entities = in.longs("entities", count);
        return index -> {
            String name = names[index];
            String entity = "entity " + entities[index];
            return Value.word(
                    name.equals("entity") ? entity : "<" + name + (entities[index] < 0 ? "" : " of " + entity) + ">");
        };
    }
}
