package quiver.paths;

/** One method of finding a route between two different tiles that the terrain connects. */
abstract class Search {
    final WalkMap map;
    int startX;
    int startY;
    int goalX;
    int goalY;

    /** The units of work done in the current or last search. */
    long work;

    Search(WalkMap map) {
        this.map = map;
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

    abstract Outcome search(long workLimit, Route route);
}
