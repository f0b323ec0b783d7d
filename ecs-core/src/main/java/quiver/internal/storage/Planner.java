package quiver.internal.storage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds which loops are tied together by the tables that they share, and gives each such family its layout. */
final class Planner {
    private final Map<RowStore, Layout> layoutByTable = new LinkedHashMap<>();

    Planner(Storage storage, List<Loop> loops) {
        List<Loop> left = new ArrayList<>(loops);
        left.removeIf(Loop::isWholeTable);
        while (!left.isEmpty()) {
            Set<RowStore> tables = new LinkedHashSet<>();
            List<Loop> family = takeFamily(left, tables);
            family.sort(Comparator.comparingInt(loops::indexOf));
            Layout layout = family.stream().map(Loop::aspect).distinct().count() == 1
                    ? new Group(storage, storage.selector(family.get(0)), tables)
                    : new Segments(storage, family, tables);
            tables.forEach(table -> layoutByTable.put(table, layout));
        }
    }

    List<Layout> layouts() {
        return layoutByTable.values().stream().distinct().toList();
    }

    Rows rowsOf(Loop loop) {
        RowStore table = loop.tables().get(0);
        Layout layout = layoutByTable.get(table);
        if (layout instanceof Segments segments) {
            return segments.rowsOf(loop);
        }
        return layout instanceof Group group && !loop.isWholeTable() ? group : new AllRows(table);
    }

    /** Takes the first loop and all that lead to it through tables, and collects those tables. */
    private static List<Loop> takeFamily(List<Loop> left, Set<RowStore> tables) {
        List<Loop> family = new ArrayList<>();
        for (List<Loop> joining = List.of(left.get(0)); !joining.isEmpty(); ) {
            family.addAll(joining);
            left.removeAll(joining);
            joining.forEach(loop -> tables.addAll(loop.tables()));
            joining = left.stream()
                    .filter(loop -> loop.tables().stream().anyMatch(tables::contains))
                    .toList();
        }
        return family;
    }
}
