package quiver.paths;

import quiver.internal.tiles.BitLines;

/** Counts the corners that obstacles stick out into the open, at each of which a jump point search has to stop. */
final class Clutter {
    /** With fewer passable tiles than this for each corner, flooding beats jumping. */
    private static final int TILES_PER_CORNER = 16;

    /** The four 2x2 squares within a set of {@link Directions}, as shifts of the first. */
    private static final int SQUARE = 0b011_011;

    private final WalkMap map;
    private int corners;

    Clutter(WalkMap map) {
        this.map = map;
        recount();
    }

    boolean isDense() {
        return (long) corners * TILES_PER_CORNER > map.passable().count();
    }

    /** Follows a tile that has become passable or blocked. */
    void tileFlipped(int x, int y) {
        int around = map.passableAround(x, y);
        corners += cornersAmong(around) - cornersAmong(around ^ Directions.bit(0, 0));
    }

    void recount() {
        BitLines rows = map.passable().rows();
        int stretch = BitLines.RUN_LENGTH - 1;
        corners = 0;
        for (int y = 1; y < map.terrain().height(); y++) {
            for (int x = 0; x < map.terrain().width(); x += stretch) {
                long both = rows.run(y - 1, x) & rows.run(y, x);
                long one = rows.run(y - 1, x) ^ rows.run(y, x);
                corners += Long.bitCount(((both & one >>> 1) | (one & both >>> 1)) & ((1L << stretch) - 1));
            }
        }
    }

    private static int cornersAmong(int passable) {
        return corner(passable) + corner(passable >> 1) + corner(passable >> 3) + corner(passable >> 4);
    }

    private static int corner(int passable) {
        return Integer.bitCount(passable & SQUARE) == 3 ? 1 : 0;
    }
}
