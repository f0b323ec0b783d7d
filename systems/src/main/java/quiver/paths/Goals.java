package quiver.paths;

import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import quiver.internal.collections.GrowingIntMap;
import quiver.tiles.Tile;

/**
 * The goals of a field in no order, with their starting values and a box around them. Most fields only list their
 * goals, so they are hashed only when one is looked up. Of a goal that was added twice, that keeps the lower value.
 */
final class Goals {
    private static final int ABSENT = -1;

    final TileBox box = new TileBox();

    /** A tile in the high half, and its value in the low half. */
    private final LongArrayList entries = new LongArrayList();

    /** Where each of the first so many tiles is in the list. */
    private final GrowingIntMap positions = new GrowingIntMap(Hash.DEFAULT_INITIAL_SIZE, ABSENT);

    private boolean haveCosts;

    int size() {
        return entries.size();
    }

    int x(int goal) {
        return Tile.x(tile(goal));
    }

    int y(int goal) {
        return Tile.y(tile(goal));
    }

    int value(int goal) {
        return (int) entries.getLong(goal);
    }

    /** Whether any value has been above 0 since the last {@link #clear}. */
    boolean haveCosts() {
        return haveCosts;
    }

    void clear() {
        unhash();
        entries.clear();
        haveCosts = false;
    }

    void add(int x, int y, int value) {
        entries.add((long) Tile.of(x, y) << Integer.SIZE | value);
        haveCosts |= value > 0;
        widenBox(size() - 1);
    }

    /** Returns whether it was a goal. The box stays as it is. */
    boolean remove(int x, int y) {
        hashNewcomers();
        int position = positions.remove(Tile.of(x, y));
        if (position != ABSENT && fillWithLast(position)) {
            positions.put(tile(position), position);
        }
        return position != ABSENT;
    }

    boolean contains(int x, int y) {
        return valueAt(x, y) != FieldWindow.UNREACHED;
    }

    /** The value of the goal on a tile, or {@link FieldWindow#UNREACHED}. */
    int valueAt(int x, int y) {
        hashNewcomers();
        int position = positions.get(Tile.of(x, y));
        return position == ABSENT ? FieldWindow.UNREACHED : value(position);
    }

    /** Shrinks the box to fit, and lists the goals row by row, so that their rings run through memory in order. */
    void tidy() {
        unhash();
        // The JDK's sort allocates for some inputs.
        LongArrays.quickSort(entries.elements(), 0, size());
        for (int goal = 0; goal < size(); goal++) {
            widenBox(goal);
        }
    }

    private int tile(int goal) {
        return (int) (entries.getLong(goal) >>> Integer.SIZE);
    }

    private void widenBox(int goal) {
        if (goal == 0) {
            box.shrinkTo(x(goal), y(goal));
        }
        box.include(x(goal), y(goal));
    }

    /** The map's own clear() takes as long as its largest size ever. */
    private void unhash() {
        for (int goal = positions.size() - 1; goal >= 0; goal--) {
            positions.remove(tile(goal));
        }
    }

    private void hashNewcomers() {
        for (int goal = positions.size(); goal < size(); goal = positions.size()) {
            int earlier = positions.putIfAbsent(tile(goal), goal);
            if (earlier != ABSENT) {
                entries.set(earlier, Math.min(entries.getLong(earlier), entries.getLong(goal)));
                fillWithLast(goal);
            }
        }
    }

    /** Returns false if it was the last itself. */
    private boolean fillWithLast(int position) {
        long last = entries.popLong();
        if (position < size()) {
            entries.set(position, last);
        }
        return position < size();
    }
}
