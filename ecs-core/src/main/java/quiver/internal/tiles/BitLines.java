package quiver.internal.tiles;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * One bit per tile, stored line by line, so that a run of tiles is read with one load. The lines are a map's rows or
 * its columns. A margin of clear bits surrounds the map, so a scan needs no bounds checks of its own.
 */
public final class BitLines {
    /** How many low bits of {@link #run} are meaningful. */
    public static final int RUN_LENGTH = 57;

    /** How far off the map, along or across the lines, a run may start. */
    public static final int MARGIN = 64;

    private static final VarHandle LONG_AT =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final byte[] bits;
    private final int bytesPerLine;
    private final int origin;

    BitLines(int lines, int length) {
        // The margin after one line is also the margin before the next.
        bytesPerLine = Blocks.covering(length + 2 * MARGIN);
        origin = (MARGIN + 1) * bytesPerLine;
        bits = new byte[(lines + 2 * MARGIN + 2) * bytesPerLine];
    }

    /**
     * The tiles of a line from {@code position} on, lowest bit first. Bits past {@link #RUN_LENGTH} may read clear,
     * unless the position is a multiple of 8.
     */
    public long run(int line, int position) {
        return (long) LONG_AT.get(bits, byteOf(line, position)) >>> (position & 7);
    }

    /** The 64 tiles that start at a {@linkplain #byteOf byte}, for a loop that steps from line to line. */
    public long wordAt(int index) {
        return (long) LONG_AT.get(bits, index);
    }

    public int bytesPerLine() {
        return bytesPerLine;
    }

    /** One tile, at most {@link #MARGIN} off the map. */
    public boolean get(int line, int position) {
        return (bits[byteOf(line, position)] >> (position & 7) & 1) != 0;
    }

    void set(int line, int position, boolean value) {
        int index = byteOf(line, position);
        int bit = 1 << (position & 7);
        bits[index] = (byte) (value ? bits[index] | bit : bits[index] & ~bit);
    }

    /** Sets 8 tiles in each of 8 lines, from a multiple of 8 in both: a byte a line, the lowest first. */
    void setBlock(int line, int position, long tiles) {
        int index = byteOf(line, position);
        for (int i = 0; i < Long.BYTES; i++) {
            bits[index + i * bytesPerLine] = (byte) (tiles >>> (i * Byte.SIZE));
        }
    }

    public int byteOf(int line, int position) {
        return origin + line * bytesPerLine + (position >> 3);
    }
}
