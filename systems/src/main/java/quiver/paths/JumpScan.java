package quiver.paths;

import quiver.tiles.BitLines;

/**
 * Finds the next jump point along a row or a column, 55 tiles to a load. That is a tile beside which a wall ends, or
 * the goal, or else the last tile in {@link #REACH}, which keeps a short search short on wide open ground.
 */
final class JumpScan {
    private static final int STRETCH = BitLines.RUN_LENGTH - 2;
    static final int REACH = 2 * STRETCH;

    private final BitLines lines;

    /** A walker who cuts corners turns one tile before one who does not. */
    private final int turnsEarly;

    private int goalLine;
    private int goalPosition;

    JumpScan(BitLines lines, Moves moves) {
        this.lines = lines;
        turnsEarly = moves.allowsDiagonal(1) ? 1 : 0;
    }

    void aimAt(int line, int position) {
        goalLine = line;
        goalPosition = position;
    }

    /** How many steps of +1 or -1 lead to the next jump point, or 0 if a wall comes first. */
    int jump(int line, int position, int step) {
        int stop = stop(line, position, step);
        if (stop == STRETCH + 1) {
            stop = STRETCH + Math.min(stop(line, position + STRETCH * step, step), STRETCH);
        }
        if (line == goalLine) {
            int toGoal = (goalPosition - position) * step;
            stop = toGoal > 0 ? Math.min(stop, toGoal) : stop;
        }
        return lines.get(line, position + stop * step) ? stop : 0;
    }

    /** The distance to the first wall or turning, or one more than the stretch if it has none. */
    private int stop(int line, int position, int step) {
        return step > 0 ? stopAhead(line, position) : stopBehind(line, position);
    }

    private int stopAhead(int line, int position) {
        long before = lines.run(line - 1, position);
        long after = lines.run(line + 1, position);
        long wallEnds = (before & ~(before << 1)) | (after & ~(after << 1));
        long stops = wallEnds >>> turnsEarly | ~lines.run(line, position);
        return Long.numberOfTrailingZeros((stops & ~1L) | 1L << (STRETCH + 1));
    }

    private int stopBehind(int line, int position) {
        long before = runBehind(line - 1, position);
        long after = runBehind(line + 1, position);
        long wallEnds = (before & ~(before >>> 1)) | (after & ~(after >>> 1));
        long stops = wallEnds << turnsEarly | ~runBehind(line, position);
        return Long.numberOfLeadingZeros((stops & Long.MAX_VALUE) | Long.MIN_VALUE >>> (STRETCH + 1));
    }

    /** The tiles up to a position, which is the highest bit. */
    private long runBehind(int line, int position) {
        return lines.run(line, position - BitLines.RUN_LENGTH + 1) << (Long.SIZE - BitLines.RUN_LENGTH);
    }
}
