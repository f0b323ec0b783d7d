package quiver.paths;

import quiver.internal.tiles.BitLines;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/** A patch small enough to label every tile. Its elements are the runs of walkable tiles in its rows. */
final class LeafPatch extends Patch {
    static final int SIDE = 32;
    static final int PAIRS = SIDE * SIDE / 2;

    boolean watched;

    private final BitLines rows;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    /** One label serves two tiles side by side: if both are walkable, they are connected. */
    private final char[] labels;

    LeafPatch(BitLines rows, int left, int top, int width, int height, char[][] sides) {
        super(width * height, sides);
        this.rows = rows;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        labels = new char[height * SIDE / 2];
    }

    /** The label of a walkable tile. */
    int labelAt(int x, int y) {
        return labels[pair(x - left, y - top)];
    }

    @Override
    boolean relabel(Labeller labeller) {
        int runs = numberRuns();
        labeller.start(runs, area);
        long above = row(0);
        for (int y = 1; y < height; y++) {
            long row = row(y);
            joinRows(labeller, y, row & above, 0);
            if (labeller.joinsDiagonals()) {
                joinRows(labeller, y, row & above << 1, -1);
                joinRows(labeller, y, row & above >>> 1, 1);
            }
            above = row;
        }
        boolean changed = labelSide(labeller, sides[LEFT], 0, 0, 0, 1);
        changed |= labelSide(labeller, sides[RIGHT], width - 1, 0, 0, 1);
        changed |= labelSide(labeller, sides[TOP], 0, 0, 1, 0);
        changed |= labelSide(labeller, sides[BOTTOM], 0, height - 1, 1, 0);
        sideLabels = labeller.labels();
        labeller.replaceByLabels(labels, runs);
        allLabels = labeller.labels();
        return changed;
    }

    @Override
    void countTiles(RegionTally into) {
        for (int y = 0; y < height; y++) {
            for (long rest = row(y); rest != 0; rest &= ~firstRun(rest)) {
                int x = Long.numberOfTrailingZeros(rest);
                into.addTiles(labels[pair(x, y)], Long.bitCount(firstRun(rest)), Tile.of(left + x, top + y));
            }
        }
    }

    @Override
    void addTiles(long key, TileSet into) {
        for (int y = 0; y < height; y++) {
            long tiles = 0;
            for (long rest = row(y); rest != 0; rest &= ~firstRun(rest)) {
                tiles |= keyOf(labels[pair(Long.numberOfTrailingZeros(rest), y)]) == key ? firstRun(rest) : 0;
            }
            for (int x = 0; x < width; x += 8) {
                into.addBlock(Blocks.of(left + x), Blocks.of(top + y), (tiles >>> x & 0xFF) << Blocks.bitIndex(0, y));
            }
        }
    }

    private int numberRuns() {
        int runs = 0;
        for (int y = 0; y < height; y++) {
            long row = row(y);
            long starts = runStarts(row);
            // Two runs cannot start side by side.
            long pairsWithStart = starts | starts >>> 1;
            for (int pair = 0, first = pair(0, y); pair < SIDE / 2; pair++) {
                runs += (int) (pairsWithStart >>> (2 * pair)) & 1;
                labels[first + pair] = (char) runs;
            }
        }
        return runs;
    }

    private void joinRows(Labeller labeller, int y, long touching, int dxAbove) {
        for (long starts = runStarts(touching); starts != 0; starts &= starts - 1) {
            int x = Long.numberOfTrailingZeros(starts);
            labeller.join(labels[pair(x, y)], labels[pair(x + dxAbove, y - 1)]);
        }
    }

    private boolean labelSide(Labeller labeller, char[] side, int x, int y, int dx, int dy) {
        boolean changed = false;
        for (int i = 0; i < side.length; i++, x += dx, y += dy) {
            char label = labeller.label(rows.get(top + y, left + x) ? labels[pair(x, y)] : 0);
            changed |= side[i] != label;
            side[i] = label;
        }
        return changed;
    }

    private long row(int y) {
        return rows.run(top + y, left) & ((1L << width) - 1);
    }

    private static long runStarts(long tiles) {
        return tiles & ~(tiles << 1);
    }

    /** Adding the lowest bit carries through its run and clears it. */
    private static long firstRun(long tiles) {
        return tiles & ~(tiles + Long.lowestOneBit(tiles));
    }

    private static int pair(int x, int y) {
        return (y * SIDE + x) >> 1;
    }
}
