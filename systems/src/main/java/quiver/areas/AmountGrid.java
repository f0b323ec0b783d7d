package quiver.areas;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import quiver.internal.tiles.Blocks;

/**
 * The amounts of a map in 8x8 blocks of {@link Lanes}, with a list of the active blocks, which are all that a step visits.
 * Blocks are numbered in reading order, and a ring of closed ones surrounds the map.
 */
final class AmountGrid {
    static final int MAX = 30_000;

    private static final int LONGS = 16;
    private static final long FIRST_COLUMN = Blocks.columnsBetween(0, 0, 0);
    private static final long LAST_COLUMN = Blocks.columnsBetween(0, 7, 7);

    private final int stride;
    private final long[] open;
    private final long[] amounts;

    /** What each tile gives to each open neighbour in this step. It is 0 outside the active blocks. */
    private final long[] shares;

    private final int[] active;
    private final boolean[] isActive;
    private final boolean[] isEmpty;
    private int activeCount;
    private boolean sorted = true;
    private boolean mayHaveClosedAmounts;

    AmountGrid(int width, int height) {
        stride = Blocks.covering(width) + 2;
        int blocks = stride * (Blocks.covering(height) + 2);
        open = new long[blocks];
        amounts = new long[blocks * LONGS];
        shares = new long[blocks * LONGS];
        active = new int[blocks];
        isActive = new boolean[blocks];
        isEmpty = new boolean[blocks];
    }

    boolean isOpen(int x, int y) {
        return (open[blockOf(x, y)] & Blocks.bit(x, y)) != 0;
    }

    void setOpen(int x, int y, boolean value) {
        if (value != isOpen(x, y)) {
            open[blockOf(x, y)] ^= Blocks.bit(x, y);
            mayHaveClosedAmounts |= !value;
        }
    }

    int get(int x, int y) {
        return (char) (amounts[indexOf(x, y)] >>> shiftOf(x));
    }

    void set(int x, int y, int amount) {
        amounts[indexOf(x, y)] ^= (long) (get(x, y) ^ amount) << shiftOf(x);
        if (amount != 0) {
            activate(blockOf(x, y));
            mayHaveClosedAmounts |= !isOpen(x, y);
        }
    }

    /** How many blocks are active. Every block with an amount is. */
    int activeCount() {
        return activeCount;
    }

    int blockX(int place) {
        return active[place] % stride - 1;
    }

    int blockY(int place) {
        return active[place] / stride - 1;
    }

    /** The tiles of an active block that have at least an amount from 1 to {@link #MAX}. */
    long atLeast(int place, int amount) {
        long least = Lanes.all(amount);
        long tiles = 0;
        for (int row = 0, at = active[place] * LONGS; row < 8; row++, at += 2) {
            tiles |= (Lanes.atLeast(amounts[at], least) | Lanes.atLeast(amounts[at + 1], least) << 1) << (8 * row);
        }
        return tiles;
    }

    /** Puts the active blocks in reading order, which does not depend on the order in which they became active. */
    void sortActive() {
        if (!sorted) {
            IntArrays.quickSort(active, 0, activeCount);
            sorted = true;
        }
    }

    /**
     * Spreads and decays. The blocks that this empties stay active until {@link #dropEmpty}.
     *
     * @param share the fraction that goes to each open neighbour, which is about a fifth at most
     * @param kept the fraction that is left after decay, from which {@code loss} is then taken
     */
    void step(int share, int kept, int loss) {
        for (int place = 0; mayHaveClosedAmounts && place < activeCount; place++) {
            emptyClosedTiles(active[place]);
        }
        mayHaveClosedAmounts = false;
        for (int place = activeCount - 1; place >= 0; place--) {
            findShares(active[place], share);
        }
        for (int place = 0; place < activeCount; place++) {
            exchange(active[place]);
            decay(active[place], kept, Lanes.all(loss));
        }
    }

    void dropEmpty() {
        int count = 0;
        for (int place = 0; place < activeCount; place++) {
            int block = active[place];
            if (isEmpty[block]) {
                deactivate(block);
            } else {
                active[count++] = block;
            }
        }
        activeCount = count;
    }

    void clear() {
        while (activeCount > 0) {
            int block = active[--activeCount];
            Arrays.fill(amounts, block * LONGS, (block + 1) * LONGS, 0);
            deactivate(block);
        }
    }

    private void emptyClosedTiles(int block) {
        for (int row = 0, at = block * LONGS; row < 8; row++, at += 2) {
            amounts[at] &= Lanes.mask(open[block] >>> (8 * row));
            amounts[at + 1] &= Lanes.mask(open[block] >>> (8 * row + 1));
        }
    }

    /** Also activates the neighbours that a share may reach. */
    private void findShares(int block, int share) {
        int first = block * LONGS;
        long evens = 0;
        long odds = 0;
        for (int i = 0; i < LONGS; i += 2) {
            long even = Lanes.times(amounts[first + i], share);
            long odd = Lanes.times(amounts[first + i + 1], share);
            shares[first + i] = even;
            shares[first + i + 1] = odd;
            evens |= even;
            odds |= odd;
        }
        long here = open[block];
        if (evens << Lanes.LAST != 0 && (here & openToWest(block) & FIRST_COLUMN) != 0) {
            activate(block - 1);
        }
        if (odds >>> Lanes.LAST != 0 && (here & openToEast(block) & LAST_COLUMN) != 0) {
            activate(block + 1);
        }
        if ((shares[first] | shares[first + 1]) != 0 && (here & open[block - stride] >>> 56) != 0) {
            activate(block - stride);
        }
        if ((shares[first + LONGS - 2] | shares[first + LONGS - 1]) != 0 && (here & open[block + stride] << 56) != 0) {
            activate(block + stride);
        }
    }

    /** Adds to each tile what it receives, and takes away what it gives. */
    private void exchange(int block) {
        // Each tile's bit says whether its neighbour on that side is open.
        long here = open[block];
        long north = here << 8 | open[block - stride] >>> 56;
        long south = here >>> 8 | open[block + stride] << 56;
        long west = openToWest(block);
        long east = openToEast(block);

        // The number of open neighbours in binary. A tile that has four has neither of the lower bits.
        long ones = north ^ south ^ west ^ east;
        long twos = (north & south) ^ (west & east) ^ ((north ^ south) & (west ^ east));
        long fours = north & south & west & east;

        int first = block * LONGS;
        int rowOfBlocks = stride * LONGS;
        long evenAbove = shares[first - rowOfBlocks + LONGS - 2];
        long oddAbove = shares[first - rowOfBlocks + LONGS - 1];
        for (int row = 0; row < 8; row++) {
            int at = first + 2 * row;
            int below = row == 7 ? first + rowOfBlocks : at + 2;
            long even = shares[at];
            long odd = shares[at + 1];
            long toEven = evenAbove + shares[below] + odd + (odd << Lanes.BITS | shares[at + 1 - LONGS] >>> Lanes.LAST);
            long toOdd = oddAbove + shares[below + 1] + even + (even >>> Lanes.BITS | shares[at + LONGS] << Lanes.LAST);
            amounts[at] += (toEven & Lanes.mask(here)) - given(even, ones, twos, fours);
            amounts[at + 1] += (toOdd & Lanes.mask(here >>> 1)) - given(odd, ones >>> 1, twos >>> 1, fours >>> 1);
            evenAbove = even;
            oddAbove = odd;
            here >>>= 8;
            ones >>>= 8;
            twos >>>= 8;
            fours >>>= 8;
        }
    }

    private static long given(long share, long ones, long twos, long fours) {
        return (share & Lanes.mask(ones)) + ((share & Lanes.mask(twos)) << 1) + ((share & Lanes.mask(fours)) << 2);
    }

    private void decay(int block, int kept, long loss) {
        int first = block * LONGS;
        long bitsInUse = 0;
        for (int i = 0; i < LONGS; i++) {
            long left = Lanes.minus(Lanes.times(amounts[first + i], kept), loss);
            amounts[first + i] = left;
            bitsInUse |= left;
        }
        isEmpty[block] = bitsInUse == 0;
        // Rounding can lift a tile among full ones a little over the limit.
        for (int i = 0; i < LONGS && Lanes.minus(bitsInUse, Lanes.all(MAX)) != 0; i++) {
            amounts[first + i] = Lanes.min(amounts[first + i], Lanes.all(MAX));
        }
    }

    private long openToWest(int block) {
        return (open[block] << 1 & ~FIRST_COLUMN) | (open[block - 1] & LAST_COLUMN) >>> 7;
    }

    private long openToEast(int block) {
        return (open[block] >>> 1 & ~LAST_COLUMN) | (open[block + 1] & FIRST_COLUMN) << 7;
    }

    private void activate(int block) {
        if (!isActive[block]) {
            isActive[block] = true;
            active[activeCount++] = block;
            sorted = false;
        }
    }

    private void deactivate(int block) {
        isActive[block] = false;
        Arrays.fill(shares, block * LONGS, (block + 1) * LONGS, 0);
    }

    private int blockOf(int x, int y) {
        return (Blocks.of(y) + 1) * stride + Blocks.of(x) + 1;
    }

    private int indexOf(int x, int y) {
        return blockOf(x, y) * LONGS + 2 * (y & 7) + (x & 1);
    }

    private static int shiftOf(int x) {
        return (x & 7) / 2 * Lanes.BITS;
    }
}
