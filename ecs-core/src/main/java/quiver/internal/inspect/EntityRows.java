package quiver.internal.inspect;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** Turns a snapshot's lists round: for each entity, it finds the rows that name it, in the order they were added. */
final class EntityRows {
    private static final int NONE = 0;
    private static final int TABLE = 0;
    private static final int ROW = 1;
    private static final int NEXT = 2;

    /** Adds the lines of one row of some parallel lists. */
    interface Table {
        void addLines(int row, List<Line> lines);
    }

    private final List<Table> tables = new ArrayList<>();
    private final int[] first;
    private final int[] last;

    /** Three ints a link: a table, a row and the entity's next link. Link 0 is not used. */
    private final IntArrayList links = IntArrayList.of(0, 0, 0);

    EntityRows(int ids) {
        first = new int[ids];
        last = new int[ids];
    }

    /** Takes the entity of each row, or -1 for a row that belongs to none. */
    void add(int[] entities, Table table) {
        tables.add(table);
        for (int row = 0; row < entities.length; row++) {
            int entity = entities[row];
            if (entity >= 0) {
                int link = links.size();
                links.add(tables.size() - 1);
                links.add(row);
                links.add(NONE);
                if (first[entity] == NONE) {
                    first[entity] = link;
                } else {
                    links.set(last[entity] + NEXT, link);
                }
                last[entity] = link;
            }
        }
    }

    List<Line> linesOf(int entity) {
        List<Line> lines = new ArrayList<>();
        int link = entity >= 0 && entity < first.length ? first[entity] : NONE;
        for (; link != NONE; link = links.getInt(link + NEXT)) {
            tables.get(links.getInt(link + TABLE)).addLines(links.getInt(link + ROW), lines);
        }
        return lines;
    }
}
