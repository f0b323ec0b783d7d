package quiver.sight;

import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import quiver.internal.tiles.Blocks;

/**
 * Every way that a ray can run through the 8x8 tiles that have a viewer in their top left corner, as block masks. There
 * are only about forty, and a ray's bits rise with distance, so its first opaque tile is the lowest bit of one AND.
 * Immutable.
 */
final class Rays {
    private final long[] paths;

    /** For each path, the tiles whose centres it crosses or borders on. */
    private final long[] centres;

    /** The rays that a view of this radius tells apart. */
    Rays(int radius) {
        Long2LongLinkedOpenHashMap centresByPath = new Long2LongLinkedOpenHashMap();
        // Between one tile's edge or centre and the next, all rays are alike.
        for (int depth = 1; depth < 8; depth++) {
            for (int halfTiles = 0; halfTiles <= 2 * depth; halfTiles++) {
                long slope = halfTiles * Slopes.halfTileAt(depth);
                if (halfTiles > 0) {
                    trace(slope, false, radius, centresByPath);
                }
                if (halfTiles < 2 * depth) {
                    trace(slope, true, radius, centresByPath);
                }
            }
        }
        paths = centresByPath.keySet().toLongArray();
        centres = centresByPath.values().toLongArray();
    }

    /** What is visible of a block, given its opaque tiles. The viewer's own is left out. */
    long visible(long opaque) {
        long walls = 0;
        long floors = 0;
        for (int ray = 0; ray < paths.length; ray++) {
            long hits = paths[ray] & opaque;
            walls |= hits & -hits;
            floors |= centres[ray] & (hits ^ (hits - 1));
        }
        return walls | floors;
    }

    /** Adds the ray just beside a slope, and its mirror image in the diagonal. */
    private static void trace(long slope, boolean justPast, int radius, Long2LongLinkedOpenHashMap centresByPath) {
        long path = 0;
        long centres = 0;
        for (int depth = 1; depth < 8; depth++) {
            long crossing = depth * slope;
            int column = justPast ? Slopes.columnAfter(crossing) : Slopes.columnBefore(crossing);
            if (LineOfSight.isWithin(column, depth, radius)) {
                path |= Blocks.bit(column, depth);
                centres |= Slopes.centreFrom(crossing) == Slopes.centreUpTo(crossing) ? Blocks.bit(column, depth) : 0;
            }
        }
        centresByPath.mergeLong(path, centres, (a, b) -> a | b);
        centresByPath.mergeLong(Blocks.transposed(path), Blocks.transposed(centres), (a, b) -> a | b);
    }
}
