package quiver.sight;

import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import quiver.internal.tiles.Blocks;

/**
 * Says what is visible of the 8x8 tiles that have a viewer in their top left corner, by one table look-up a row.
 *
 * <p>Only about forty rays through such a block differ, and they reach no tile by more than five <i>approaches</i>. An
 * approach is the tiles that a ray crosses first. A floor is visible if an approach to its centre is clear, and a wall if
 * any is. A centre has one approach or two, and they are numbered first. For each pattern of walls in a row, the table
 * has five masks: the tiles whose first approach those walls block, those whose second they block, and so on.
 */
final class Rays {
    private static final int APPROACHES = 5;

    /** Nothing lies behind the last row or column. */
    private static final int BLOCKING_ROWS = 7;

    private static final int PATTERNS = 1 << BLOCKING_ROWS;
    private static final long[] BLOCKED = table(traceAll());

    /** The tiles whose second approach does not lead to the centre. */
    private static final long ONE_WAY_TO_CENTRE = withOneWayToCentre(traceAll());

    private static final long[] DISCS = discs();

    private Rays() {}

    /** What is visible of a block within a radius of up to 8, given its opaque tiles. The viewer's own is left out. */
    static long visible(long opaque, int radius) {
        long first = blocked(opaque, 0);
        long second = blocked(opaque, 1);
        long whollyHidden = first & second & blocked(opaque, 2) & blocked(opaque, 3) & blocked(opaque, 4);
        long hiddenCentres = first & (second | ONE_WAY_TO_CENTRE);
        return DISCS[radius] & ~(whollyHidden | (hiddenCentres & ~opaque));
    }

    // Written out, since the JIT would not unroll a loop, and that takes half as long again.
    private static long blocked(long opaque, int approach) {
        return blocked(opaque, 0, approach)
                | blocked(opaque, 1, approach)
                | blocked(opaque, 2, approach)
                | blocked(opaque, 3, approach)
                | blocked(opaque, 4, approach)
                | blocked(opaque, 5, approach)
                | blocked(opaque, 6, approach);
    }

    private static long blocked(long opaque, int row, int approach) {
        return BLOCKED[entry(row, (int) (opaque >>> (8 * row)) & (PATTERNS - 1)) + approach];
    }

    private static int entry(int row, int pattern) {
        return (row * PATTERNS + pattern) * APPROACHES;
    }

    private static long[] discs() {
        long[] discs = new long[ShortSight.MAX_RADIUS + 1];
        for (int radius = 0; radius < discs.length; radius++) {
            for (int bit = 1; bit < Long.SIZE; bit++) {
                discs[radius] |= LineOfSight.isWithin(bit % 8, bit / 8, radius) ? 1L << bit : 0;
            }
        }
        return discs;
    }

    private static long withOneWayToCentre(Long2LongMap centresByPath) {
        long tiles = 0;
        for (long tile = 2; tile != 0; tile <<= 1) {
            LongArrayList approaches = new LongArrayList();
            addApproaches(tile, true, centresByPath, approaches);
            tiles |= approaches.size() == 1 ? tile : 0;
        }
        return tiles;
    }

    private static long[] table(Long2LongMap centresByPath) {
        long[] table = new long[BLOCKING_ROWS * PATTERNS * APPROACHES];
        for (long tile = 2; tile != 0; tile <<= 1) {
            LongArrayList approaches = new LongArrayList();
            addApproaches(tile, true, centresByPath, approaches);
            addApproaches(tile, false, centresByPath, approaches);
            // A tile with fewer approaches repeats them.
            for (int number = 0; number < APPROACHES && !approaches.isEmpty(); number++) {
                for (long walls = approaches.getLong(number % approaches.size()); walls != 0; walls &= walls - 1) {
                    int wall = Long.numberOfTrailingZeros(walls);
                    table[entry(wall / 8, 1 << (wall % 8)) + number] |= tile;
                }
            }
        }
        for (int row = 0; row < BLOCKING_ROWS; row++) {
            for (int pattern = 1; pattern < PATTERNS; pattern++) {
                int lowest = entry(row, Integer.lowestOneBit(pattern));
                int rest = entry(row, pattern & (pattern - 1));
                for (int number = 0; number < APPROACHES; number++) {
                    table[entry(row, pattern) + number] = table[lowest + number] | table[rest + number];
                }
            }
        }
        return table;
    }

    /** A path's bits rise with distance, so the tiles before one are its lower bits. */
    private static void addApproaches(long tile, boolean toCentre, Long2LongMap centresByPath, LongArrayList into) {
        for (Long2LongMap.Entry ray : centresByPath.long2LongEntrySet()) {
            long approach = ray.getLongKey() & (tile - 1);
            if (((toCentre ? ray.getLongValue() : ray.getLongKey()) & tile) != 0 && !into.contains(approach)) {
                into.add(approach);
            }
        }
    }

    /** For the tiles of each ray, those whose centres it crosses or borders on. */
    private static Long2LongMap traceAll() {
        Long2LongMap centresByPath = new Long2LongLinkedOpenHashMap();
        // Between one tile's edge or centre and the next, all rays are alike.
        for (int depth = 1; depth < 8; depth++) {
            for (int halfTiles = 0; halfTiles <= 2 * depth; halfTiles++) {
                long slope = halfTiles * Slopes.halfTileAt(depth);
                if (halfTiles > 0) {
                    trace(slope, false, centresByPath);
                }
                if (halfTiles < 2 * depth) {
                    trace(slope, true, centresByPath);
                }
            }
        }
        return centresByPath;
    }

    /** Adds the ray just beside a slope, and its mirror image in the diagonal. */
    private static void trace(long slope, boolean justPast, Long2LongMap centresByPath) {
        long path = 0;
        long centres = 0;
        for (int depth = 1; depth < 8; depth++) {
            long crossing = depth * slope;
            int column = justPast ? Slopes.columnAfter(crossing) : Slopes.columnBefore(crossing);
            if (LineOfSight.isWithin(column, depth, ShortSight.MAX_RADIUS)) {
                path |= Blocks.bit(column, depth);
                centres |= Slopes.centreFrom(crossing) == Slopes.centreUpTo(crossing) ? Blocks.bit(column, depth) : 0;
            }
        }
        centresByPath.put(path, centresByPath.get(path) | centres);
        long mirrored = Blocks.transposed(path);
        centresByPath.put(mirrored, centresByPath.get(mirrored) | Blocks.transposed(centres));
    }
}
