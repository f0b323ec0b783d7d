package quiver.paths;

/**
 * The directions worth going on in. Of all the equally short ways across open ground, jump point search follows only
 * the one that takes its diagonal steps first, so it turns any other way only where a wall forces it to.
 */
final class JumpRules {
    private final char[] onward = new char[Directions.COUNT * Directions.SETS];

    JumpRules(Moves moves) {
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

    /** Straight on, and the two parts of a diagonal. */
    static int natural(int dx, int dy) {
        return Directions.bit(dx, dy) | Directions.bit(dx, 0) | Directions.bit(0, dy);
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
