package quiver.paths;

import quiver.tiles.Tile;

/** The ends of the route that a {@link WaypointFinder} is planning, and what its searches share about them. */
final class Trip {
    final CellFlood nearStart;
    final CellFlood nearGoal;
    int fromX;
    int fromY;
    int toX;
    int toY;

    /** No walk to the goal that takes a portal costs less, wherever it starts. */
    long leastByPortal;

    private final WalkMap map;
    private final Metric metric;

    Trip(WalkMap map, Metric metric) {
        this.map = map;
        this.metric = metric;
        nearStart = new CellFlood(map, metric);
        nearGoal = new CellFlood(map, metric);
    }

    void set(int startX, int startY, int goalX, int goalY) {
        fromX = startX;
        fromY = startY;
        toX = goalX;
        toY = goalY;
        leastByPortal = CellSearch.UNREACHED;
        Portals portals = map.portals;
        for (int portal = 0; portals != null && portal < portals.count(); portal++) {
            int exit = portals.leaving.far(portal);
            int walk = metric.distance(toX - Tile.x(exit), toY - Tile.y(exit))
                    * map.costs().least();
            leastByPortal = Math.min(leastByPortal, walk + portals.leaving.cost(portal) * Metric.STRAIGHT);
        }
    }

    /** How far apart the ends are along the longer axis. */
    int span() {
        return Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
    }

    void floodEnds() {
        nearStart.load(fromX >> CellGraph.SHIFT, fromY >> CellGraph.SHIFT);
        nearStart.spreadFrom(fromX, fromY);
        nearGoal.load(toX >> CellGraph.SHIFT, toY >> CellGraph.SHIFT);
        nearGoal.spreadFrom(toX, toY);
    }
}
