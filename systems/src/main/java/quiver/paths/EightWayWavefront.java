package quiver.paths;

import static quiver.paths.FieldWindow.lower;
import static quiver.paths.FieldWindow.oneIfLess;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/**
 * Dijkstra's method along {@link JumpRules}, so that most tiles look at one neighbour and not eight. A ring is one
 * straight step wide, so its tiles cannot lower each other. A straight step lands in the next ring, and a diagonal one
 * in either of the next two. The same rules serve where diagonal steps cost no more than straight ones.
 *
 * <p>No loop branches on a tile, since in a cave a processor cannot guess where the walls are. Every candidate is
 * written to the end of a list, which then grows by one or by nothing.
 *
 * <p>An entry is {@code cell << 4 | arrival}. If its cell is lowered again, it goes on from the new value, which is
 * harmless and cheaper than checking.
 */
final class EightWayWavefront implements Wavefront {
    private static final int CELL_SHIFT = 4;
    private static final int ARRIVAL = (1 << CELL_SHIFT) - 1;

    private final FieldWindow window;
    private final JumpRules rules;

    private final int[] offsets;

    private int straightCost;
    private int diagonalCost;

    // The entries that arrived by a straight step, in this ring and in the next.
    private int[] straight = {};
    private int[] nextStraight = {};
    private int nextStraightCount;

    /** The entries that arrived by a diagonal step, in any later ring. */
    private int[] diagonal = {};

    private int diagonalCount;

    /** Cells of this ring with steps yet to take, as {@code cell << 32 | directions}. */
    private long[] turns = {};

    EightWayWavefront(WalkMap map, FieldWindow window) {
        this.window = window;
        rules = map.jumpRules();
        offsets = window.offsets();
    }

    @Override
    public int spread(Goals goals, int tileCost, int limit) {
        straightCost = FieldWindow.STRAIGHT * tileCost;
        diagonalCost = window.diagonal * tileCost;
        startAt(goals);
        int rings = 0;
        for (int edge = straightCost; edge <= limit && nextStraightCount + diagonalCount > 0; edge += straightCost) {
            int size = nextStraightCount;
            int[] spare = straight;
            straight = nextStraight;
            nextStraight = IntArrays.grow(spare, size, 0);
            turns = LongArrays.grow(turns, size + diagonalCount, 0);
            int turning = takeDiagonals(edge, goStraightOn(size));
            while (turning > 0) {
                turning = takeOneTurnEach(turning);
            }
            rings++;
        }
        eraseBeyond(limit, nextStraight, nextStraightCount);
        eraseBeyond(limit, diagonal, diagonalCount);
        return rings;
    }

    @Override
    public void reserve(int tiles) {
        straight = IntArrays.ensureCapacity(straight, tiles, 0);
        nextStraight = IntArrays.ensureCapacity(nextStraight, tiles, 0);
        diagonal = IntArrays.ensureCapacity(diagonal, tiles, 0);
        turns = LongArrays.ensureCapacity(turns, tiles, 0);
    }

    private void startAt(Goals goals) {
        nextStraightCount = 0;
        diagonalCount = 0;
        diagonal = IntArrays.grow(diagonal, goals.size(), 0);
        for (int i = 0; i < goals.size(); i++) {
            int cell = window.index(goals.x(i), goals.y(i));
            diagonal[diagonalCount] = cell << CELL_SHIFT | Directions.NONE;
            diagonalCount += lower(window.cells(), cell, 0);
        }
    }

    /** Returns how many of the entries also turn. */
    private int goStraightOn(int size) {
        int[] cells = window.cells();
        int[] from = straight;
        int[] to = nextStraight;
        int count = 0;
        for (int i = 0; i < size; i++) {
            int entry = from[i];
            int offset = offsets[entry & ARRIVAL];
            int cell = entry >>> CELL_SHIFT;
            to[count] = entry + (offset << CELL_SHIFT);
            count += lower(cells, cell + offset, cells[cell] + straightCost);
        }
        nextStraightCount = count;
        long[] list = turns;
        int turning = 0;
        for (int i = 0; i < size; i++) {
            int entry = from[i];
            int directions = onward(entry) & ~(1 << (entry & ARRIVAL));
            list[turning] = turn(entry, directions);
            turning += oneIfLess(0, directions);
        }
        return turning;
    }

    /** Adds the diagonal entries below the edge to the turns, and returns how many those are then. */
    private int takeDiagonals(int edge, int turning) {
        int[] cells = window.cells();
        int[] waiting = diagonal;
        long[] list = turns;
        int left = 0;
        for (int i = 0, count = diagonalCount; i < count; i++) {
            int entry = waiting[i];
            int due = oneIfLess(cells[entry >>> CELL_SHIFT], edge);
            int directions = onward(entry);
            waiting[left] = entry;
            left += 1 - due;
            list[turning] = turn(entry, directions);
            turning += due & oneIfLess(0, directions);
        }
        diagonalCount = left;
        return turning;
    }

    /** Returns how many have yet another turn to take. */
    private int takeOneTurnEach(int size) {
        int straights = nextStraightCount;
        int diagonals = diagonalCount;
        nextStraight = IntArrays.grow(nextStraight, straights + size, straights);
        diagonal = IntArrays.grow(diagonal, diagonals + size, diagonals);
        int[] toStraight = nextStraight;
        int[] toDiagonal = diagonal;
        int[] cells = window.cells();
        long[] list = turns;
        int turning = 0;
        for (int i = 0; i < size; i++) {
            long turn = list[i];
            int direction = Directions.first((int) turn);
            int slants = Directions.oneIfDiagonal(direction);
            int cell = (int) (turn >>> Integer.SIZE);
            int next = cell + offsets[direction];
            int lowered = lower(cells, next, cells[cell] + straightCost + ((diagonalCost - straightCost) & -slants));
            toStraight[straights] = next << CELL_SHIFT | direction;
            toDiagonal[diagonals] = next << CELL_SHIFT | direction;
            straights += lowered & ~slants;
            diagonals += lowered & slants;
            turn &= turn - 1;
            list[turning] = turn;
            turning += oneIfLess(0, (int) turn);
        }
        nextStraightCount = straights;
        diagonalCount = diagonals;
        return turning;
    }

    /** The last rings reach a little too far. */
    private void eraseBeyond(int limit, int[] entries, int count) {
        int[] cells = window.cells();
        for (int i = 0; i < count; i++) {
            if (cells[entries[i] >>> CELL_SHIFT] > limit) {
                cells[entries[i] >>> CELL_SHIFT] = FieldWindow.UNREACHED;
            }
        }
    }

    private int onward(int entry) {
        return rules.onward(entry & ARRIVAL, window.neighbours(entry >>> CELL_SHIFT));
    }

    private static long turn(int entry, int directions) {
        return (long) (entry >>> CELL_SHIFT) << Integer.SIZE | directions;
    }
}
