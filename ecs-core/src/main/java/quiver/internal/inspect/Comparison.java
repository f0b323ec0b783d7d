package quiver.internal.inspect;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.inspect.Difference;

/** Compares the fields of two snapshots. It uses no stack, and enters each pair of objects once. */
public final class Comparison {
    /** How many steps are shown at each end of a long path. */
    private static final int ENDS_OF_PATH = 8;

    private final Printer printer;
    private final LongSet entered = new LongOpenHashSet();
    private final ArrayDeque<Pair> open = new ArrayDeque<>();
    private final Sharing sharing = new Sharing();
    private boolean contentsDiffer;

    /** An entity may have several lines of one name, such as two actions of a type. */
    private record Key(String path, String name, int earlier) {}

    /** Two objects of one class, and the part that is being compared. The part after the last is the setting. */
    private static final class Pair {
        final Value first;
        final Value second;
        final List<String> fieldNames;
        final int parts;

        /** Elements of a hash table that look alike may be paired wrongly, so their sharing says nothing. */
        final boolean isInHashTable;

        int part = -1;

        Pair(Value first, Value second, boolean isInHashTable) {
            this.isInHashTable = isInHashTable;
            this.first = first;
            this.second = second;
            fieldNames = first.fieldNames.equals(second.fieldNames)
                    ? first.fieldNames
                    : Stream.concat(first.fieldNames.stream(), second.fieldNames.stream())
                            .distinct()
                            .toList();
            parts = first.shape == Value.Shape.FIELDS ? fieldNames.size() : Math.max(first.size, second.size);
        }

        boolean advance() {
            part = first.skipEqual(second, part + 1);
            return part <= parts;
        }

        @Nullable
        Value partOf(Value whole) {
            if (part == parts) {
                return whole.setting.get();
            }
            int index = whole.shape == Value.Shape.FIELDS ? whole.fieldNames.indexOf(fieldNames.get(part)) : part;
            return index >= 0 && index < whole.size ? whole.part(index) : null;
        }
    }

    public Comparison(Printer printer) {
        this.printer = printer;
    }

    /** The first difference in each line. */
    public List<Difference> of(int entity, List<Line> first, List<Line> second) {
        List<Difference> found = new ArrayList<>();
        if (haveSameNames(first, second)) {
            for (int i = 0; i < first.size(); i++) {
                compare(
                        entity,
                        first.get(i),
                        first.get(i).value(),
                        second.get(i).value(),
                        found);
            }
            return found;
        }
        Map<Key, Line> unmatched = byKey(second);
        byKey(first).forEach((key, line) -> {
            Line match = unmatched.remove(key);
            compare(entity, line, line.value(), match == null ? null : match.value(), found);
        });
        unmatched.values().forEach(line -> compare(entity, line, null, line.value(), found));
        return found;
    }

    /**
     * The first place in each line so far that shares an object in only one of the snapshots. There is none if any contents
     * differ, since that pairs objects which have nothing to do with each other.
     */
    public List<Difference> ofSharing() {
        return contentsDiffer ? List.of() : sharing.differences;
    }

    private void compare(int entity, Line line, @Nullable Value first, @Nullable Value second, List<Difference> found) {
        open.clear();
        boolean sharesAlike = !contentsDiffer;
        while (first != null && second != null && first.shape == second.shape && first.text.equals(second.text)) {
            boolean isInHashTable = !open.isEmpty() && open.getLast().isInHashTable;
            if (sharesAlike && !isInHashTable && first.hasIdentity() && second.hasIdentity()) {
                sharesAlike = sharing.pair(first.object, second.object, entity, line, () -> placeIn(line));
            }
            if (!first.isScalar() && (first.object == 0 || entered.add((long) first.object << 32 | second.object))) {
                open.addLast(new Pair(first, second, isInHashTable || first.isSorted));
            }
            while (!open.isEmpty() && !open.getLast().advance()) {
                open.removeLast();
            }
            if (open.isEmpty()) {
                return;
            }
            Pair pair = open.getLast();
            first = pair.partOf(pair.first);
            second = pair.partOf(pair.second);
        }
        contentsDiffer = true;
        found.add(new Difference(entity, placeIn(line), show(first, second), show(second, first)));
    }

    private String placeIn(Line line) {
        return Printer.escape(line.field() + path());
    }

    private String path() {
        List<Pair> pairs = List.copyOf(open);
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < pairs.size(); i++) {
            if (i < ENDS_OF_PATH || i >= pairs.size() - ENDS_OF_PATH) {
                path.append(stepInto(pairs.get(i)));
            } else if (i == ENDS_OF_PATH) {
                path.append(".(").append(pairs.size() - 2 * ENDS_OF_PATH).append(" more)");
            }
        }
        return path.toString();
    }

    private String stepInto(Pair pair) {
        if (pair.part == pair.parts) {
            return ".(setting)";
        }
        return switch (pair.first.shape) {
            case FIELDS -> "." + pair.fieldNames.get(pair.part);
            case MAP ->
                pair.part % 2 == 0
                        ? ".keys[" + pair.part / 2 + "]"
                        : "[" + printer.print(pair.first.part(pair.part - 1)) + "]";
            case WRAPPER -> "";
            default -> "[" + pair.part + "]";
        };
    }

    /** Shows a value so that the difference is in sight. */
    private @Nullable String show(@Nullable Value value, @Nullable Value other) {
        if (value == null) {
            return null;
        }
        String shown = printer.print(value);
        if (other == null || !shown.equals(printer.print(other))) {
            return shown;
        }
        if (value.shape != Value.Shape.TEXT || other.shape != Value.Shape.TEXT) {
            return Printer.escape(value.text);
        }
        int mismatch = Arrays.mismatch(value.text.toCharArray(), other.text.toCharArray());
        return "..." + printer.print(Value.text(value.text.substring(Math.max(0, mismatch - printer.width / 8))));
    }

    private static boolean haveSameNames(List<Line> first, List<Line> second) {
        return first.size() == second.size()
                && IntStream.range(0, first.size())
                        .allMatch(i -> first.get(i).path().equals(second.get(i).path())
                                && first.get(i).name().equals(second.get(i).name()));
    }

    private static Map<Key, Line> byKey(List<Line> lines) {
        Map<Key, Integer> counts = new HashMap<>();
        Map<Key, Line> byKey = new LinkedHashMap<>();
        for (Line line : lines) {
            int count = counts.merge(new Key(line.path(), line.name(), 0), 1, Integer::sum);
            byKey.put(new Key(line.path(), line.name(), count - 1), line);
        }
        return byKey;
    }
}
