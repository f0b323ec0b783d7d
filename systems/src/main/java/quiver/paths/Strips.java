package quiver.paths;

import quiver.internal.tiles.BitLines;

/**
 * The walkable tiles around 8 tiles of a row, in one int: 10 bits each for the row above, the row itself and the row
 * below, lowest first.
 */
final class Strips {
    private static final int LENGTH = 10;
    private static final int SQUARE = 0b111 << (2 * LENGTH) | 0b111 << LENGTH | 0b111;

    private Strips() {}

    /** Around the 8 tiles from x,y on. */
    static int at(BitLines rows, int x, int y) {
        return strip(rows, x, y - 1) | strip(rows, x, y) << LENGTH | strip(rows, x, y + 1) << (2 * LENGTH);
    }

    /** The same as {@link #at}, from the strips one row up. */
    static int movedDown(int above, BitLines rows, int x, int y) {
        return above >> LENGTH | strip(rows, x, y + 1) << (2 * LENGTH);
    }

    /** The 8 tiles themselves, as the lowest bits. */
    static int middle(int strips) {
        return strips >> (LENGTH + 1);
    }

    /** The 3x3 square around one of the 8 tiles, as a set of {@link Directions}. */
    static int neighbours(int strips, int tile) {
        int square = strips >> tile & SQUARE;
        return (square | square >> (LENGTH - 3) | square >> (2 * (LENGTH - 3))) & (Directions.SETS - 1);
    }

    private static int strip(BitLines rows, int x, int y) {
        return (int) rows.run(y, x - 1) & ((1 << LENGTH) - 1);
    }
}
