package quiver.paths;

/** One method of finding a route between two different tiles that the terrain connects. */
abstract class Search {
    final WalkMap map;
    final TileCosts costs;
    int startX;
    int startY;
    int goalX;
    int goalY;

    /** The units of work done in the current or last search. */
    long work;

    Search(WalkMap map) {
        this.map = map;
        costs = map.costs();
    }

    final Outcome find(int fromX, int fromY, int toX, int toY, long workLimit, Route route) {
        startX = fromX;
        startY = fromY;
        goalX = toX;
        goalY = toY;
        work = 0;
        route.clear();
        return search(workLimit, route);
    }

    /** How much its own lists hold without allocating, in the unit that {@link #reserve} takes. */
    int room() {
        return 0;
    }

    void reserve(int room) {}

    abstract Outcome search(long workLimit, Route route);
}
