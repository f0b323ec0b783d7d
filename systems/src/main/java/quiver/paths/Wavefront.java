package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.tiles.Tile;

/**
 * Fills a field breadth first, for four-way moves over tiles that all cost the same. The inner loop has no branch on
 * what it reads: in a cave a processor cannot guess which neighbours are new, and wrong guesses would take most of the
 * time.
 */
final class Wavefront {
    private int[] front = new int[64];
    private int[] next = new int[64];

    /** Spreads from goals whose cells are 0, as far as the limit. */
    void spread(FieldWindow window, IntArrayList goals, int stepCost, int limit) {
        front = withRoom(front, goals.size());
        int size = 0;
        for (int i = 0; i < goals.size(); i++) {
            int cell = window.index(Tile.x(goals.getInt(i)), Tile.y(goals.getInt(i)));
            size = offer(window.cells(), cell, 0, front, size);
        }
        for (int value = stepCost; value <= limit && size > 0; value += stepCost) {
            int[] filled = withRoom(next, 4 * size);
            size = advance(window.cells(), window.width(), front, size, value, filled);
            next = front;
            front = filled;
        }
    }

    private static int advance(int[] cells, int width, int[] from, int size, int value, int[] to) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            int cell = from[i];
            count = offer(cells, cell - width, value, to, count);
            count = offer(cells, cell - 1, value, to, count);
            count = offer(cells, cell + 1, value, to, count);
            count = offer(cells, cell + width, value, to, count);
        }
        return count;
    }

    /** Lowers a cell to the value. It is always written to the list, which keeps it only if it was lowered. */
    private static int offer(int[] cells, int cell, int value, int[] list, int size) {
        int old = cells[cell];
        int change = value - old;
        int allOnesIfLower = change >> 31;
        cells[cell] = old + (change & allOnesIfLower);
        list[size] = cell;
        return size - allOnesIfLower;
    }

    private static int[] withRoom(int[] list, int size) {
        return size <= list.length ? list : new int[2 * size];
    }
}
