package quiver.paths;

import quiver.tiles.Tile;

/** A {@link Goal} as the positions on one map where a search may end. */
final class Target {
    /** How far from a goal's place to look for the nearest connected position, whatever that costs. */
    private static final int SHORT_LOOK_AROUND = 32;

    /** About how many tiles can be looked at in the time that a search takes for one. */
    private static final int LOOKS_PER_SEARCHED_TILE = 4;

    /** Farther off the map than any range, and near enough that squared distances fit an int. */
    private static final int FAR_OFF = 2 * Tile.MAX_SIDE;

    /** Holds all the positions, and lies on the map. It is inside out if there are none. */
    final TileBox box = new TileBox();

    private final WalkMap map;
    private final int walkerSize;
    private final Goal goal = new Goal();

    /** How far along either axis the walker may end from what it heads for. */
    private int reach;

    private boolean oneTile;
    private boolean mayBeOccupied;

    Target(WalkMap map) {
        this.map = map;
        walkerSize = map.rule().size();
    }

    void aimAt(Goal newGoal) {
        goal.copy(newGoal);
        goal.x = Math.max(-FAR_OFF, Math.min(goal.x, FAR_OFF));
        goal.y = Math.max(-FAR_OFF, Math.min(goal.y, FAR_OFF));
        measure();
    }

    /** Whether it is around a place, so that the distance to it can be estimated. */
    boolean isPlace() {
        return goal.isPlace;
    }

    boolean isOneTile() {
        return oneTile;
    }

    boolean takesNearest() {
        return goal.orNearest;
    }

    /** Whether a route may end on an occupied tile, which it may if the goal is that very tile. */
    boolean mayBeOccupied() {
        return mayBeOccupied;
    }

    /** Whether a route may end at this position on the map. */
    boolean contains(int x, int y) {
        if (!box.contains(x, y)) {
            return false;
        }
        return isOneTile() || (goal.isPlace ? isNear(x, y, goal.x, goal.y) : matchFrom(x, y) != Tile.NONE);
    }

    /** The {@link Tile} that a route from x,y was found for: the goal's place, or the match at its end. */
    int matchAtEndOf(int fromX, int fromY, Route route) {
        if (goal.isPlace) {
            return Tile.of(goal.x, goal.y);
        }
        int last = route.steps() - 1;
        return last < 0 ? matchFrom(fromX, fromY) : matchFrom(route.x(last), route.y(last));
    }

    /** The first {@link Tile} in reading order that makes this position an end, for a goal with no place. */
    private int matchFrom(int x, int y) {
        int right = Math.min(x + walkerSize + reach, map.terrain().width());
        int bottom = Math.min(y + walkerSize + reach, map.terrain().height());
        for (int tileY = Math.max(y - reach, 0); tileY < bottom; tileY++) {
            for (int tileX = Math.max(x - reach, 0); tileX < right; tileX++) {
                if (isNear(x, y, tileX, tileY) && goal.matches(tileX, tileY)) {
                    return Tile.of(tileX, tileY);
                }
            }
        }
        return Tile.NONE;
    }

    /** Whether the terrain lets some walk from x,y end here. Only a search can tell for a goal with no place. */
    boolean mayBeReachedFrom(int fromX, int fromY) {
        return !goal.isPlace || isConnected(fromX, fromY, false);
    }

    boolean isJoinedOnFootTo(int fromX, int fromY) {
        return isConnected(fromX, fromY, true);
    }

    private boolean isConnected(int fromX, int fromY, boolean onFoot) {
        for (int y = box.minY; y <= box.maxY; y++) {
            for (int x = box.minX; x <= box.maxX; x++) {
                if (contains(x, y)
                        && (onFoot ? map.joinedOnFoot(fromX, fromY, x, y) : map.connected(fromX, fromY, x, y))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The square of the distance between a position and the goal's place. */
    int squaredDistance(int x, int y) {
        int across = gap(x, goal.x);
        int down = gap(y, goal.y);
        return across * across + down * down;
    }

    /**
     * Aims instead at the nearest positions that the terrain connects to x,y. Returns false and changes nothing if they
     * are so far from the goal that searching from x,y is the quicker way to find them.
     */
    boolean settleForNearest(int fromX, int fromY, boolean hasWorkLimit) {
        int least = Integer.MAX_VALUE;
        for (int ring = 1; ; ring *= 2) {
            int left = Math.max(goal.x - ring - walkerSize + 1, 0);
            int top = Math.max(goal.y - ring - walkerSize + 1, 0);
            int width =
                    Math.max(Math.min(goal.x + goal.size + ring, map.terrain().width()) - left, 0);
            int height =
                    Math.max(Math.min(goal.y + goal.size + ring, map.terrain().height()) - top, 0);
            if (ring > SHORT_LOOK_AROUND
                    && (hasWorkLimit
                            || width * height
                                    > LOOKS_PER_SEARCHED_TILE * map.regions().size(Tile.of(fromX, fromY)))) {
                measure();
                return false;
            }
            for (int y = top; y < top + height; y++) {
                for (int x = left; x < left + width; x++) {
                    least = includeIfNearest(fromX, fromY, x, y, least);
                }
            }
            if (least <= (long) ring * ring) {
                goal.stop = Goal.Stop.WITHIN;
                goal.squaredRange = least;
                oneTile = box.minX == box.maxX && box.minY == box.maxY;
                mayBeOccupied = false;
                return true;
            }
        }
    }

    /** Keeps the box around the nearest connected positions so far, and returns their squared distance. */
    private int includeIfNearest(int fromX, int fromY, int x, int y, int least) {
        int distance = squaredDistance(x, y);
        if (distance > least || !map.connected(fromX, fromY, x, y)) {
            return least;
        }
        if (distance < least) {
            box.shrinkTo(x, y);
        }
        box.include(x, y);
        return distance;
    }

    private void measure() {
        reach = goal.stop == Goal.Stop.NEXT_TO
                ? 1
                : goal.stop == Goal.Stop.WITHIN ? (int) Math.sqrt(goal.squaredRange) : 0;
        mayBeOccupied = reach == 0;
        oneTile = goal.stop == Goal.Stop.EXACTLY || (goal.isPlace && reach == 0 && goal.size == 1 && walkerSize == 1);
        if (oneTile && map.terrain().contains(goal.x, goal.y)) {
            box.shrinkTo(goal.x, goal.y);
        } else {
            encloseEnds();
        }
    }

    private void encloseEnds() {
        int before = isOneTile() ? 0 : reach + walkerSize - 1;
        int after = reach + goal.size - 1;
        box.minX = goal.isPlace ? Math.max(goal.x - before, 0) : 0;
        box.minY = goal.isPlace ? Math.max(goal.y - before, 0) : 0;
        box.maxX =
                Math.min(goal.isPlace ? goal.x + after : FAR_OFF, map.terrain().width() - 1);
        box.maxY =
                Math.min(goal.isPlace ? goal.y + after : FAR_OFF, map.terrain().height() - 1);
    }

    private boolean isNear(int x, int y, int placeX, int placeY) {
        int across = gap(x, placeX);
        int down = gap(y, placeY);
        int squared = across * across + down * down;
        if (goal.stop == Goal.Stop.NEXT_TO) {
            return squared == 1 || (squared == 2 && map.moves() != Moves.FOUR_WAY);
        }
        return squared <= goal.squaredRange;
    }

    /** Along one axis, how far the walker's nearest tile is from the goal's. */
    private int gap(int position, int place) {
        return Math.max(Math.max(place - (position + walkerSize - 1), position - (place + goal.size - 1)), 0);
    }
}
