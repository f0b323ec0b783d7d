package quiver.paths;

import quiver.internal.tiles.BitLines;

/**
 * Finds the next jump point along a row or a column among {@link HeldTiles}, for eight-way moves. That is a tile beside a
 * held one or beside the end of a wall, one of the {@link JumpStops}, or one in the target's box. Asking about tiles is
 * dear, so a jump also ends after a few blocks, and goes on only if the search finds that worthwhile.
 */
final class CrowdScan {
    private static final int MOST_BLOCKS = 4;

    /** Telling where a wall ends takes this many tiles on either side of a block. */
    private static final int MARGIN = 2;

    private final boolean alongRows;
    private final BitLines lines;
    private final BitLines edges;
    private final HeldTiles held;
    private final TileBox box;
    private final JumpScan walls;

    CrowdScan(WalkMap map, HeldTiles held, TileBox box, boolean alongRows) {
        this.alongRows = alongRows;
        this.held = held;
        this.box = box;
        lines = alongRows ? map.passable().rows() : map.passable().columns();
        edges = alongRows ? map.edges.tiles.rows() : map.edges.tiles.columns();
        walls = new JumpScan(lines, edges, map.edges.tiles, map.moves());
    }

    /** The steps of +1 or -1 to the next jump point, or minus those that can be taken if the way is barred first. */
    int jump(int line, int position, int step) {
        int next = position + step;
        int ahead = step > 0 ? (0xFF << (next & 7)) & 0xFF : 0xFF >> (7 - (next & 7));
        for (int first = next & ~7, blocks = 1; ; first += 8 * step, blocks++, ahead = 0xFF) {
            int closed = ~(int) lines.run(line, first) | heldIn(line, first);
            long turns = walls.turns(lines.run(line - 1, first - MARGIN), lines.run(line + 1, first - MARGIN), step);
            int stops = closed | (int) (turns >>> MARGIN | edges.run(line, first)) | targetIn(line, first);
            stops |= heldIn(line - 1, first) | heldIn(line + 1, first);
            stops |= blocks < MOST_BLOCKS ? 0 : step > 0 ? 0x80 : 1;
            stops &= ahead;
            if (stops != 0) {
                int stop = step > 0 ? Integer.numberOfTrailingZeros(stops) : 31 - Integer.numberOfLeadingZeros(stops);
                int steps = (first + stop - position) * step;
                return (closed >> stop & 1) == 0 ? steps : 1 - steps;
            }
        }
    }

    private int heldIn(int line, int first) {
        return alongRows ? held.inRow(first, line) : held.inColumn(line, first);
    }

    private int targetIn(int line, int first) {
        if ((alongRows ? box.rowsFrom(line) : box.columnsFrom(line)) != 0) {
            return 0;
        }
        int from = (alongRows ? box.minX : box.minY) - first;
        int to = (alongRows ? box.maxX : box.maxY) - first;
        return to < 0 || from > 7 ? 0 : (2 << Math.min(to, 7)) - (1 << Math.max(from, 0));
    }
}
