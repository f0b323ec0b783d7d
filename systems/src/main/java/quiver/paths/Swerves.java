package quiver.paths;

import quiver.tiles.Tile;

/**
 * Takes a route on foot round occupied tiles at no extra cost, by changing the order of its steps. Moving a turn to the
 * other end of a straight stretch shifts the stretch sideways. That is far quicker than a search, and usually enough.
 */
final class Swerves {
    /** A longer stretch is likely to meet something else when it is shifted. */
    private static final int LONGEST_SHIFT = 8;

    private final WalkMap map;
    private int start;

    Swerves(WalkMap map) {
        this.map = map;
    }

    /** Returns whether the first steps of a route from this {@link Tile} now enter no occupied tile. */
    boolean free(int startTile, Route route, int firstSteps, Occupancy occupancy) {
        start = startTile;
        for (int step = 0; step < firstSteps; step++) {
            if (occupancy.isOccupied(route.x(step), route.y(step))
                    && (step == route.steps() - 1
                            || !(turnSooner(route, step, occupancy) || turnLater(route, step, occupancy)))) {
                return false;
            }
        }
        return true;
    }

    private boolean turnSooner(Route route, int step, Occupancy occupancy) {
        int straight = move(route, step);
        for (int turn = step + 1; turn < Math.min(step + LONGEST_SHIFT + 1, route.steps()); turn++) {
            if (move(route, turn) != straight) {
                return shift(route, step, turn, move(route, turn) - straight, occupancy);
            }
        }
        return false;
    }

    private boolean turnLater(Route route, int step, Occupancy occupancy) {
        int straight = move(route, step + 1);
        for (int turn = step; turn >= Math.max(step - LONGEST_SHIFT + 1, 0); turn--) {
            if (move(route, turn) != straight) {
                return shift(route, turn, step + 1, straight - move(route, turn), occupancy);
            }
        }
        return false;
    }

    /** Shifts the tiles from the first step to just before the last, if the new way is open, free and as cheap. */
    private boolean shift(Route route, int first, int last, int by, Occupancy occupancy) {
        int cost = costOf(route.tile(last));
        int from = before(route, first);
        for (int step = first; step < last; step++) {
            int to = route.tile(step) + by;
            if (!canStep(from, to)
                    || costOf(to) != cost
                    || costOf(route.tile(step)) != cost
                    || occupancy.isOccupied(Tile.x(to), Tile.y(to))) {
                return false;
            }
            from = to;
        }
        if (!canStep(from, route.tile(last))) {
            return false;
        }
        route.shift(first, last, by);
        return true;
    }

    private boolean canStep(int from, int to) {
        int dy = (to - from + 1) >> Short.SIZE;
        int dx = to - from - dy * Tile.of(0, 1);
        return Directions.has(map.steps(Tile.x(from), Tile.y(from)), dx, dy);
    }

    private int costOf(int tile) {
        return map.costs().ofPassable(Tile.x(tile), Tile.y(tile));
    }

    /** What a step adds to the packed tile. */
    private int move(Route route, int step) {
        return route.tile(step) - before(route, step);
    }

    private int before(Route route, int step) {
        return step == 0 ? start : route.tile(step - 1);
    }
}
