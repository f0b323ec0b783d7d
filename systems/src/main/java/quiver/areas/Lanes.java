package quiver.areas;

import java.util.stream.LongStream;

/**
 * Arithmetic on four amounts at once, each in a 16-bit lane of a long. A lane's top bit is spare. A row of a block is two
 * longs, so that most tiles have their neighbours in the same lane of another long:
 *
 * <pre>
 *        63   48 47   32 31   16 15    0
 * even  | x = 6 | x = 4 | x = 2 | x = 0 |
 * odd   | x = 7 | x = 5 | x = 3 | x = 1 |
 * </pre>
 */
final class Lanes {
    static final int BITS = 16;
    static final int LAST = 3 * BITS;

    /** The fraction that stands for 1. */
    static final int WHOLE = 1 << BITS;

    private static final long ONES = 0x0001_0001_0001_0001L;
    private static final long TOPS = ONES << (BITS - 1);
    private static final long ALTERNATE = 0x0000_FFFF_0000_FFFFL;
    private static final int EVEN_COLUMNS = 0x55;

    /** Multiplying by this brings the low bits of the four lanes together, two apart, in the last lane. */
    private static final long GATHER = 1L << 48 | 1L << 34 | 1L << 20 | 1L << 6;

    private static final long[] MASKS = LongStream.rangeClosed(0, EVEN_COLUMNS)
            .map(bits -> ((bits & 1) | (bits & 4) << 14 | (bits & 16) << 28 | (bits & 64) << 42) * (WHOLE - 1))
            .toArray();

    private Lanes() {}

    static long all(int amount) {
        return amount * ONES;
    }

    /** Each amount times a fraction of {@link #WHOLE}, rounded down. */
    static long times(long lanes, int fraction) {
        return (((lanes & ALTERNATE) * fraction) >>> BITS & ALTERNATE)
                | (((lanes >>> BITS & ALTERNATE) * fraction) & ~ALTERNATE);
    }

    /** Each amount less the other's, or 0 where that is greater. */
    static long minus(long lanes, long other) {
        long difference = (lanes | TOPS) - other;
        long enough = difference & TOPS;
        return difference & (enough - (enough >>> (BITS - 1)));
    }

    static long min(long lanes, long other) {
        return lanes - minus(lanes, other);
    }

    /** Full lanes for bits 0, 2, 4 and 6 of a row of tiles. Shift the row by one for its odd columns. */
    static long mask(long row) {
        return MASKS[(int) row & EVEN_COLUMNS];
    }

    /** The reverse: bits 0, 2, 4 and 6 for the amounts that are at least the other's. */
    static long atLeast(long lanes, long other) {
        return (((((lanes | TOPS) - other) & TOPS) >>> (BITS - 1)) * GATHER) >>> LAST;
    }
}
