package quiver.paths;

import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.BitLines;

/**
 * Finds the next jump point along a row or a column. That is a tile beside which a wall ends, one of the {@link
 * JumpStops}, or else the last tile in {@link #REACH}, which keeps a short search short on wide open ground.
 *
 * <p>It reads the line and the two beside it as runs of bits with the walker in the middle, so that three loads serve
 * both directions.
 */
final class JumpScan {
    private static final int MIDDLE = BitLines.RUN_LENGTH / 2;

    /** How far one reading sees; telling where a wall ends takes one tile more. */
    private static final int STRETCH = MIDDLE - 1;

    static final int REACH = 4 * STRETCH;

    /** How many bits a number of steps takes. */
    static final int LENGTH_BITS = 7;

    private final BitLines lines;
    private final BitLines edges;
    private final BitLayer anyEdges;

    /** A walker who cuts corners turns one tile before one who does not. */
    private final int turnsEarly;

    JumpScan(BitLines lines, BitLines edges, BitLayer anyEdges, Moves moves) {
        this.anyEdges = anyEdges;
        this.lines = lines;
        this.edges = edges;
        turnsEarly = moves.allowsDiagonal(1) ? 1 : 0;
    }

    /** The steps to the next jump point backwards, and above them those forwards. They are 0 if a wall comes first. */
    int jumps(int line, int position) {
        long before = read(line - 1, position);
        long along = read(line, position);
        long after = read(line + 1, position);
        long plain = along & ~readEdges(line, position);
        return jump(line, position, along, -1, stop(before, plain, after, -1))
                | jump(line, position, along, 1, stop(before, plain, after, 1)) << LENGTH_BITS;
    }

    /** The same for one step of +1 or -1. */
    int jump(int line, int position, int step) {
        long along = read(line, position);
        long plain = along & ~readEdges(line, position);
        return jump(line, position, along, step, stop(read(line - 1, position), plain, read(line + 1, position), step));
    }

    private int jump(int line, int position, long along, int step, int stop) {
        return stop > STRETCH
                ? jumpFar(line, position, step, stop)
                : stop * (int) (along >>> (MIDDLE + stop * step) & 1);
    }

    private int jumpFar(int line, int position, int step, int firstStop) {
        int stop = firstStop;
        for (int seen = STRETCH; stop > seen && seen < REACH; seen += STRETCH) {
            int from = position + seen * step;
            long plain = read(line, from) & ~readEdges(line, from);
            stop = seen + stop(read(line - 1, from), plain, read(line + 1, from), step);
        }
        stop = Math.min(stop, REACH);
        return lines.get(line, position + stop * step) ? stop : 0;
    }

    /** The distance from the middle to the first wall, edge or turning, or more than the stretch if that has none. */
    private int stop(long oneSide, long ahead, long otherSide, int step) {
        long stops = turns(oneSide, otherSide, step) | ~ahead;
        return step > 0
                ? 1 + Long.numberOfTrailingZeros(stops >>> (MIDDLE + 1))
                : 1 + Long.numberOfLeadingZeros(stops << (Long.SIZE - MIDDLE));
    }

    /** The tiles at which a walker on a line can turn round the end of a wall, given the lines on either side. */
    long turns(long oneSide, long otherSide, int step) {
        return step > 0
                ? ((oneSide & ~(oneSide << 1)) | (otherSide & ~(otherSide << 1))) >>> turnsEarly
                : ((oneSide & ~(oneSide >>> 1)) | (otherSide & ~(otherSide >>> 1))) << turnsEarly;
    }

    private long readEdges(int line, int middle) {
        return anyEdges.count() == 0 ? 0 : edges.run(line, middle - MIDDLE);
    }

    private long read(int anyLine, int middle) {
        return lines.run(anyLine, middle - MIDDLE);
    }
}
