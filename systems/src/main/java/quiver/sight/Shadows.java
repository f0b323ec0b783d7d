package quiver.sight;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What each opaque tile hides, in the corner of a view that lies right of and below the viewer. The edges of the tiles
 * up to {@link #DEPTH} cut an octant into exactly 64 fans of rays, so a long says which of them are still unblocked.
 * Bit 0 is beside the axis and bit 63 beside the diagonal. The tiles of a corner are three bands of four rows:
 *
 * <pre>
 *          x = 0  1 .. 12
 * y = 1, 5, 9  0  1 .. 12
 *     2, 6, 10 16 17 .. 28
 *     3, 7, 11 32 33 .. 44
 *     4, 8, 12 48 49 .. 60
 * </pre>
 *
 * <p>A tile's centre may lie between two fans, and is hidden only if both are blocked. So each band has two shadows:
 * the tiles that lose the fan before their centre, and those that lose the fan after it.
 */
final class Shadows {
    static final int DEPTH = 12;
    static final int ROW_BITS = 16;
    static final int BANDS = 3;

    /** The viewer's own row, which has entries as a band of one row would. */
    static final int AXIS = BANDS;

    // The longs of an entry. Band b has its shadows at BEFORE + 2 * b and AFTER + 2 * b.
    static final int SHALLOW_FANS = 0;
    static final int STEEP_FANS = 1;
    static final int BEFORE = 2;
    static final int AFTER = 3;
    private static final int ENTRY = 8;
    private static final int BAND_ENTRIES = 2 * Long.SIZE;

    /** The slope at which each fan starts, and then the diagonal. */
    private static final long[] SLOPES = slopes();

    private static final long[] ENTRIES = entries();

    private Shadows() {}

    /** The entry of the lowest of some tiles in a band. If there are none, it hides nothing. */
    static int entryOfLowest(int band, long tiles) {
        // The mask changes nothing, but shows the JIT that no bounds check is needed.
        return (band * BAND_ENTRIES + (Long.numberOfTrailingZeros(tiles) & (BAND_ENTRIES - 1))) * ENTRY;
    }

    static long get(int index) {
        return ENTRIES[index];
    }

    static long slopeBefore(int fan) {
        return SLOPES[fan];
    }

    /** Some tiles of a corner. */
    interface Tiles {
        boolean has(int x, int y);
    }

    static long band(int band, Tiles tiles) {
        long bits = 0;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            int x = bit % ROW_BITS;
            bits |= x <= DEPTH && tiles.has(x, 1 + 4 * band + bit / ROW_BITS) ? 1L << bit : 0;
        }
        return bits;
    }

    private static long[] slopes() {
        long[] slopes = new long[Long.SIZE + 1];
        int count = 1;
        for (int depth = 1; depth <= DEPTH; depth++) {
            for (int column = 1; column <= depth; column++) {
                if (isInLowestTerms(2 * column - 1, depth)) {
                    slopes[count++] = Slopes.edgeBefore(column, Slopes.halfTileAt(depth));
                }
            }
        }
        slopes[count] = Slopes.ONE;
        Arrays.sort(slopes);
        return slopes;
    }

    private static boolean isInLowestTerms(int over, int under) {
        return IntStream.rangeClosed(2, under).noneMatch(factor -> over % factor == 0 && under % factor == 0);
    }

    private static long[] entries() {
        long[][] fans = new long[DEPTH + 1][DEPTH + 1];
        long[][][] besideCentre = new long[2][DEPTH + 1][DEPTH + 1];
        for (int depth = 1; depth <= DEPTH; depth++) {
            for (int fan = 0; fan < Long.SIZE; fan++) {
                long start = depth * SLOPES[fan];
                long end = depth * SLOPES[fan + 1];
                int column = Slopes.columnAfter(start);
                fans[depth][column] |= 1L << fan;
                if (Slopes.centreFrom(start) <= column && column <= Slopes.centreUpTo(end)) {
                    long touching = besideCentre[0][depth][column] | 1L << fan;
                    besideCentre[0][depth][column] = Long.lowestOneBit(touching);
                    besideCentre[1][depth][column] = 1L << fan;
                }
            }
        }
        long[] entries = new long[(AXIS + 1) * BAND_ENTRIES * ENTRY];
        for (int y = 0; y <= DEPTH; y++) {
            for (int x = 0; x <= DEPTH; x++) {
                int entry = y == 0
                        ? entryOfLowest(AXIS, 1L << x)
                        : entryOfLowest((y - 1) / 4, 1L << ((y - 1) % 4 * ROW_BITS + x));
                entries[entry + SHALLOW_FANS] = fans[x][y];
                entries[entry + STEEP_FANS] = fans[y][x];
                for (int i = 0; i < 2 * BANDS; i++) {
                    entries[entry + BEFORE + i] = shadow(i / 2, x, y, fans, besideCentre[i % 2]);
                }
            }
        }
        return entries;
    }

    private static long shadow(int band, int wallX, int wallY, long[][] fans, long[][] besideCentre) {
        return band(
                band,
                (x, y) -> (x > wallX && (fans[wallX][wallY] & besideCentre[x][y]) != 0)
                        || (y > wallY && (fans[wallY][wallX] & besideCentre[y][x]) != 0));
    }
}
