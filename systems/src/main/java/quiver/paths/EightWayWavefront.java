package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import quiver.tiles.Tile;

/**
 * Dijkstra's method along {@link JumpRules}, so that most tiles look at one neighbour and not eight. A ring is one
 * straight step wide, so its tiles cannot lower each other, and a step lands in one of the next two.
 *
 * <p>An entry is {@code value << 33 | arrival << 29 | tile}. It is out of date once its tile has a lower value.
 */
final class EightWayWavefront implements Wavefront {
    private static final int VALUE_SHIFT = 33;
    private static final int ARRIVAL_SHIFT = 29;

    private final WalkMap map;
    private final FieldWindow window;
    private final JumpRules rules;

    // What a step in each direction adds to an entry and to the index of a cell.
    private final long[] entryChanges = new long[Directions.COUNT];
    private final int[] cellChanges = new int[Directions.COUNT];

    private long[] ring = new long[64];
    private long[] waiting = new long[64];

    EightWayWavefront(WalkMap map, FieldWindow window) {
        this.map = map;
        this.window = window;
        rules = map.jumpRules();
    }

    @Override
    public void spread(IntArrayList goals, int tileCost, int limit) {
        for (int direction = 0; direction < Directions.COUNT; direction++) {
            int dx = Directions.dx(direction);
            int dy = Directions.dy(direction);
            entryChanges[direction] =
                    entry(FieldWindow.stepCost(direction, tileCost), direction, 0) + dy * (long) Tile.of(0, 1) + dx;
            cellChanges[direction] = dy * window.width() + dx;
        }
        int count = startAt(goals);
        int step = FieldWindow.STRAIGHT * tileCost;
        for (int edge = step; edge <= limit && count > 0; edge += step) {
            ring = withRoom(ring, count);
            int size = takeRing(count, edge);
            waiting = withRoom(waiting, count + Directions.COUNT * size);
            count = expandRing(size, count - size);
        }
        eraseBeyond(limit, count);
    }

    private int startAt(IntArrayList goals) {
        waiting = withRoom(waiting, goals.size());
        int count = 0;
        for (int i = 0; i < goals.size(); i++) {
            int tile = goals.getInt(i);
            if (window.get(Tile.x(tile), Tile.y(tile)) == FieldWindow.UNREACHED) {
                window.set(Tile.x(tile), Tile.y(tile), 0);
                waiting[count++] = entry(0, Directions.NONE, tile);
            }
        }
        return count;
    }

    /** Moves the waiting entries below the edge to the ring, without a branch, and returns how many they are. */
    private int takeRing(int count, int edge) {
        long[] from = waiting;
        long[] to = ring;
        int size = 0;
        for (int i = 0; i < count; i++) {
            long entry = from[i];
            to[size] = entry;
            from[i - size] = entry;
            size += oneIfLess(valueOf(entry), edge);
        }
        return size;
    }

    private int expandRing(int size, int count) {
        int[] cells = window.cells();
        long[] from = ring;
        long[] to = waiting;
        for (int i = 0; i < size; i++) {
            int tile = tileOf(from[i]);
            int value = valueOf(from[i]);
            int cell = window.index(Tile.x(tile), Tile.y(tile));
            if (cells[cell] != value) {
                continue;
            }
            int arrival = (int) (from[i] >>> ARRIVAL_SHIFT) & 15;
            long here = entry(value, 0, tile);
            int onward = rules.onward(arrival, map.neighbours(Tile.x(tile), Tile.y(tile)));
            // Most tiles lead only straight on, or nowhere, which this tells apart without a branch.
            int ahead = onward >> arrival & 1;
            count = offer(cells, cell + ahead * cellChanges[arrival], here + entryChanges[arrival], to, count);
            for (onward &= ~(1 << arrival); onward != 0; onward &= onward - 1) {
                int direction = Directions.first(onward);
                count = offer(cells, cell + cellChanges[direction], here + entryChanges[direction], to, count);
            }
        }
        return count;
    }

    /** The entry is always written to the list, which keeps it only if it lowered the cell. */
    private static int offer(int[] cells, int cell, long entry, long[] list, int count) {
        int old = cells[cell];
        cells[cell] = Math.min(old, valueOf(entry));
        list[count] = entry;
        return count + oneIfLess(valueOf(entry), old);
    }

    /** The last rings reach a little too far. */
    private void eraseBeyond(int limit, int count) {
        for (int i = 0; i < count; i++) {
            int tile = tileOf(waiting[i]);
            if (window.get(Tile.x(tile), Tile.y(tile)) > limit) {
                window.set(Tile.x(tile), Tile.y(tile), FieldWindow.UNREACHED);
            }
        }
    }

    private static int oneIfLess(int a, int b) {
        return (a - b) >>> 31;
    }

    private static int tileOf(long entry) {
        return (int) entry & ((1 << ARRIVAL_SHIFT) - 1);
    }

    private static long entry(int value, int arrival, int tile) {
        return (long) value << VALUE_SHIFT | (long) arrival << ARRIVAL_SHIFT | tile;
    }

    private static int valueOf(long entry) {
        return (int) (entry >>> VALUE_SHIFT);
    }

    private static long[] withRoom(long[] list, int size) {
        return size <= list.length ? list : Arrays.copyOf(list, 2 * size);
    }
}
