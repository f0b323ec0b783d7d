package quiver.paths;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import quiver.tiles.Tile;

/**
 * The goals of a field, in no order, and a box around them. Most fields only ever list their goals, so they are hashed,
 * and repeats dropped, only when one is looked up.
 */
final class Goals {
    private static final int ABSENT = -1;

    final TileBox box = new TileBox();

    private final IntArrayList tiles = new IntArrayList();

    /** Where each of the first so many tiles is in the list. */
    private final Int2IntOpenHashMap positions = new NeverShrinking();

    private static final class NeverShrinking extends Int2IntOpenHashMap {
        private static final long serialVersionUID = 1;

        NeverShrinking() {
            defaultReturnValue(ABSENT);
        }

        @Override
        protected void rehash(int newSize) {
            if (newSize > n) {
                super.rehash(newSize);
            }
        }
    }

    int size() {
        return tiles.size();
    }

    int x(int goal) {
        return Tile.x(tiles.getInt(goal));
    }

    int y(int goal) {
        return Tile.y(tiles.getInt(goal));
    }

    void clear() {
        unhash();
        tiles.clear();
    }

    void add(int x, int y) {
        tiles.add(Tile.of(x, y));
        widenBox(tiles.size() - 1);
    }

    /** Returns whether it was a goal. The box stays as it is. */
    boolean remove(int x, int y) {
        hashNewcomers();
        int position = positions.remove(Tile.of(x, y));
        if (position != ABSENT && fillWithLast(position)) {
            positions.put(tiles.getInt(position), position);
        }
        return position != ABSENT;
    }

    boolean contains(int x, int y) {
        hashNewcomers();
        return positions.containsKey(Tile.of(x, y));
    }

    /** Shrinks the box to fit, and lists the goals row by row, so that their rings run through memory in order. */
    void tidy() {
        unhash();
        // The JDK's sort allocates for some inputs.
        IntArrays.quickSort(tiles.elements(), 0, size());
        for (int goal = 0; goal < size(); goal++) {
            widenBox(goal);
        }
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
            positions.remove(tiles.getInt(goal));
        }
    }

    private void hashNewcomers() {
        for (int goal = positions.size(); goal < size(); goal = positions.size()) {
            if (positions.putIfAbsent(tiles.getInt(goal), goal) != ABSENT) {
                fillWithLast(goal);
            }
        }
    }

    /** Returns false if it was the last itself. */
    private boolean fillWithLast(int position) {
        int last = tiles.popInt();
        if (position < size()) {
            tiles.set(position, last);
        }
        return position < size();
    }
}
