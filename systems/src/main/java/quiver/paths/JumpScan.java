package quiver.paths;

import quiver.internal.tiles.BitLines;

/**
 * Finds the next jump point along a row or a column. That is a tile beside which a wall ends, or the goal, or else the
 * last tile in {@link #REACH}, which keeps a short search short on wide open ground.
 *
 * <p>It reads the line and the two beside it as runs of bits with the walker in the middle, so that three loads serve
 * both directions and give the walker's neighbours too.
 */
final class JumpScan {
    private static final int MIDDLE = BitLines.RUN_LENGTH / 2;

    /** How far one reading sees; telling where a wall ends takes one tile more. */
    private static final int STRETCH = MIDDLE - 1;

    static final int REACH = 4 * STRETCH;

    private final BitLines lines;

    /** A walker who cuts corners turns one tile before one who does not. */
    private final int turnsEarly;

    private int goalLine;
    private int goalPosition;
    private int line;
    private int position;
    private long before;
    private long along;
    private long after;

    JumpScan(BitLines lines, Moves moves) {
        this.lines = lines;
        turnsEarly = moves.allowsDiagonal(1) ? 1 : 0;
    }

    void aimAt(int lineOfGoal, int positionOfGoal) {
        goalLine = lineOfGoal;
        goalPosition = positionOfGoal;
    }

    void standAt(int newLine, int newPosition) {
        line = newLine;
        position = newPosition;
        before = read(newLine - 1, newPosition);
        along = read(newLine, newPosition);
        after = read(newLine + 1, newPosition);
    }

    /** The walkable tiles around the walker; a set of {@link Directions} if the lines are rows. */
    int neighbours() {
        return Directions.ofRows(before >>> (MIDDLE - 1), along >>> (MIDDLE - 1), after >>> (MIDDLE - 1));
    }

    /** How many steps of +1 or -1 lead from the walker to the next jump point, or 0 if a wall comes first. */
    int jump(int step) {
        int stop = stop(before, along, after, step);
        if (stop > STRETCH || line == goalLine) {
            return jumpFar(step, stop);
        }
        return stop * (int) (along >>> (MIDDLE + stop * step) & 1);
    }

    private int jumpFar(int step, int firstStop) {
        int stop = firstStop;
        for (int seen = STRETCH; stop > seen && seen < REACH; seen += STRETCH) {
            int from = position + seen * step;
            stop = seen + stop(read(line - 1, from), read(line, from), read(line + 1, from), step);
        }
        int toGoal = (goalPosition - position) * step;
        stop = Math.min(stop, line == goalLine && toGoal > 0 ? Math.min(toGoal, REACH) : REACH);
        return lines.get(line, position + stop * step) ? stop : 0;
    }

    /** The distance from the middle to the first wall or turning, or more than the stretch if that has none. */
    private int stop(long oneSide, long ahead, long otherSide, int step) {
        if (step > 0) {
            long wallEnds = (oneSide & ~(oneSide << 1)) | (otherSide & ~(otherSide << 1));
            return 1 + Long.numberOfTrailingZeros((wallEnds >>> turnsEarly | ~ahead) >>> (MIDDLE + 1));
        }
        long wallEnds = (oneSide & ~(oneSide >>> 1)) | (otherSide & ~(otherSide >>> 1));
        return 1 + Long.numberOfLeadingZeros((wallEnds << turnsEarly | ~ahead) << (Long.SIZE - MIDDLE));
    }

    private long read(int anyLine, int middle) {
        return lines.run(anyLine, middle - MIDDLE);
    }
}
