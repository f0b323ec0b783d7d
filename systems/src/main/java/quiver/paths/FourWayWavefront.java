package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Breadth-first search that never branches on a cell: in a cave a processor cannot guess which neighbours are new.
 * Instead every candidate is written to the end of the next ring, which grows by one or by nothing. A ring is listed
 * by the way its cells were entered: going west, east, north, then south.
 */
final class FourWayWavefront implements Wavefront {
    private final FieldWindow window;
    private int[] ring = {};
    private int[] next = {};

    FourWayWavefront(FieldWindow window) {
        this.window = window;
    }

    @Override
    public int spread(Goals goals, int tileCost, int limit) {
        int size = startAt(goals);
        int westEnd = 0;
        int eastEnd = 0;
        int northEnd = size;
        int step = FieldWindow.STRAIGHT * tileCost;
        int rings = 0;
        for (int value = step; value <= limit && size > 0; value += step, rings++) {
            int[] spare = ring;
            ring = next;
            next = IntArrays.grow(spare, 4 * size, 0);
            // Cells do not look back the way they came, but for the few that went north.
            int wentWest = mark(0, gather(eastEnd, size, -1, gather(0, westEnd, -1, 0)), value);
            int wentEast = mark(wentWest, gather(westEnd, size, 1, wentWest), value);
            int wentNorth = mark(wentEast, gather(0, northEnd, -window.width(), wentEast), value);
            size = mark(wentNorth, gather(0, size, window.width(), wentNorth), value);
            westEnd = wentWest;
            eastEnd = wentEast;
            northEnd = wentNorth;
        }
        return rings;
    }

    @Override
    public void reserve(int tiles) {
        ring = IntArrays.ensureCapacity(ring, tiles, 0);
        next = IntArrays.ensureCapacity(next, tiles, 0);
    }

    private int startAt(Goals goals) {
        next = IntArrays.grow(next, goals.size(), 0);
        int size = 0;
        for (int i = 0; i < goals.size(); i++) {
            int cell = window.index(goals.x(i), goals.y(i));
            next[size] = cell;
            size = mark(size, size + oneIfUnreached(window.cells()[cell]), 0);
        }
        return size;
    }

    /** Adds the unreached cells at one offset from part of the ring to the next ring, and returns its new size. */
    private int gather(int start, int end, int offset, int size) {
        int[] cells = window.cells();
        int[] from = ring;
        int[] to = next;
        for (int i = start; i < end; i++) {
            int cell = from[i] + offset;
            to[size] = cell;
            size += oneIfUnreached(cells[cell]);
        }
        return size;
    }

    /** Gives part of the next ring its value, and returns where that part ends. */
    private int mark(int start, int end, int value) {
        int[] cells = window.cells();
        int[] list = next;
        for (int i = start; i < end; i++) {
            cells[list[i]] = value;
        }
        return end;
    }

    /** Only the greatest int overflows. */
    private static int oneIfUnreached(int cell) {
        return (cell + 1) >>> 31;
    }
}
