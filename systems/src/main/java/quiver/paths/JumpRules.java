package quiver.paths;

/**
 * The directions worth going on in. Of all the equally short ways across open ground, jump point search follows only
 * the one that takes its <i>sweeping</i> steps first: the diagonal ones, or the vertical ones where there are none. So it
 * turns any other way only where a wall forces it to.
 */
final class JumpRules {
    private static final int VERTICALS = Directions.bit(0, -1) | Directions.bit(0, 1);

    /** The sweeping directions. From each of their tiles, a search also looks along two straight lines. */
    final int sweeps;

    private final char[] onward = new char[Directions.COUNT * Directions.SETS];
    private final Moves moves;

    JumpRules(Moves moves) {
        this.moves = moves;
        sweeps = moves == Moves.FOUR_WAY ? VERTICALS : Directions.DIAGONALS;
        for (int walkable = 0; walkable < Directions.SETS; walkable++) {
            int steps = Directions.steps(moves, walkable);
            for (int arrival = 0; arrival < Directions.COUNT; arrival++) {
                int dx = Directions.dx(arrival);
                int dy = Directions.dy(arrival);
                int forced = moves.allowsDiagonal(1) ? forcedCutting(dx, dy, ~walkable) : forced(dx, dy, ~walkable);
                int wanted = arrival == Directions.NONE ? steps : natural(dx, dy) | forced;
                onward[arrival * Directions.SETS + walkable] = (char) (wanted & steps);
            }
        }
    }

    int onward(int arrival, int walkable) {
        return onward[arrival * Directions.SETS + walkable];
    }

    /** The turns that occupied tiles force. They block no corner, so they are passed as if corners could be cut. */
    static int pastHeld(int arrival, int held) {
        return forcedCutting(Directions.dx(arrival), Directions.dy(arrival), held);
    }

    /** Straight on, and for a sweep its two straight lines. */
    int natural(int dx, int dy) {
        if (moves == Moves.FOUR_WAY && dy != 0) {
            return Directions.bit(0, dy) | Directions.bit(-1, 0) | Directions.bit(1, 0);
        }
        return (Directions.bit(dx, dy) | Directions.bit(dx, 0) | Directions.bit(0, dy)) & ~Directions.bit(0, 0);
    }

    /** Just past the end of a wall alongside, a straight line can turn round it. */
    private static int forced(int dx, int dy, int walls) {
        int forced = 0;
        for (int turn = -1; turn <= 1 && dx * dy == 0; turn += 2) {
            int sideX = turn * dy;
            int sideY = turn * dx;
            if (Directions.has(walls, sideX - dx, sideY - dy)) {
                forced |= Directions.bit(sideX, sideY) | Directions.bit(sideX + dx, sideY + dy);
            }
        }
        return forced;
    }

    /** Where corners can be cut, any line can turn diagonally round a wall that it touches. */
    private static int forcedCutting(int dx, int dy, int walls) {
        if (dx * dy != 0) {
            return ifWall(walls, -dx, 0, Directions.bit(-dx, dy)) | ifWall(walls, 0, -dy, Directions.bit(dx, -dy));
        }
        return ifWall(walls, dy, dx, Directions.bit(dx + dy, dy + dx))
                | ifWall(walls, -dy, -dx, Directions.bit(dx - dy, dy - dx));
    }

    private static int ifWall(int walls, int dx, int dy, int directions) {
        return Directions.has(walls, dx, dy) ? directions : 0;
    }
}
