package quiver.paths;

import quiver.tiles.Tile;

/**
 * Turns {@link Waypoints} into steps. It searches for a waypoint some way ahead, passing by those between, and keeps all but
 * the last steps. So a walker is never drawn onto a waypoint, which lies where the cells put it and not on the best route.
 */
final class Refiner {
    /** A stretch goes on while its waypoints are at most this far apart along each axis. */
    private static final int STRETCH = 36;

    /** A stretch may be this long if that takes it to the goal. */
    private static final int LAST_STRETCH = STRETCH + CellGraph.SIDE;

    /** The steps that are dropped from the end of a stretch. */
    private static final int OVERLAP = 8;

    private final WalkMap map;
    private final LegSearch search;

    /** Around the points that were last measured. */
    private final TileBox box = new TileBox();

    private long work;

    Refiner(WalkMap map, Metric metric) {
        this.map = map;
        search = new LegSearch(map, metric, LAST_STRETCH + 1 + 2 * CellGraph.SIDE);
    }

    /** Fills an empty route with at least one step, or returns false if the waypoints no longer lead on from x,y. */
    boolean refine(int x, int y, Waypoints waypoints, Route route) {
        work = 0;
        if (hasFinishedStretch(x, y, waypoints)) {
            advance(waypoints);
        }
        while (waypoints.stretchEnd > 0 && waypoints.point(waypoints.stretchEnd) == Tile.of(x, y)) {
            advance(waypoints);
        }
        int end = waypoints.stretchEnd;
        boolean byPortal = waypoints.isReachedByPortal(end);
        int lastOnFoot = byPortal ? end + 1 : end;
        int target = waypoints.point(lastOnFoot);
        // The walk between two neighbours stays within a cell's side of each.
        if (measure(waypoints, waypoints.stretchStart, lastOnFoot) > LAST_STRETCH) {
            return false;
        }
        search.confine(box, CellGraph.SIDE);
        boolean found = search.find(x, y, Tile.x(target), Tile.y(target));
        work = search.work();
        if (!found || (byPortal && !prependPortal(target, waypoints.point(end), route))) {
            return false;
        }
        int last = end == 0 || byPortal ? target : search.before(target, OVERLAP);
        search.prependTo(last == Tile.of(x, y) ? target : last, route);
        return true;
    }

    long work() {
        return work;
    }

    private static boolean hasFinishedStretch(int x, int y, Waypoints waypoints) {
        int end = waypoints.point(waypoints.stretchEnd);
        return !waypoints.isReachedByPortal(waypoints.stretchEnd)
                && waypoints.stretchEnd > 0
                && Math.max(Math.abs(Tile.x(end) - x), Math.abs(Tile.y(end) - y)) <= OVERLAP;
    }

    /** Chooses the next stretch, which goes no further than through the first portal. */
    private void advance(Waypoints waypoints) {
        int start = waypoints.stretchEnd;
        int end = start - 1;
        waypoints.stretchStart = start;
        waypoints.stretchEnd = end;
        measure(waypoints, start, end);
        while (end > 0 && !waypoints.isReachedByPortal(end)) {
            end--;
            boolean byPortal = waypoints.isReachedByPortal(end);
            int span = byPortal ? span() : include(waypoints.point(end));
            if (span > LAST_STRETCH) {
                return;
            }
            if (span <= STRETCH || end == 0 || byPortal) {
                waypoints.stretchEnd = end;
            }
        }
    }

    private boolean prependPortal(int entrance, int exit, Route route) {
        double cost = map.stepCost(Tile.x(entrance), Tile.y(entrance), Tile.x(exit), Tile.y(exit));
        if (Double.isInfinite(cost)) {
            return false;
        }
        // Between neighbours, a plain diagonal step may have become the cheaper one.
        int slant = cost == (int) cost ? 0 : 1;
        int tileCost = slant == 0 ? (int) cost : map.costs().at(Tile.x(exit), Tile.y(exit));
        route.prepend(Tile.x(exit), Tile.y(exit), slant, slant, 1, tileCost);
        return true;
    }

    /** Sets the box to the one around some points, and returns its span. */
    private int measure(Waypoints waypoints, int first, int last) {
        box.shrinkTo(Tile.x(waypoints.point(first)), Tile.y(waypoints.point(first)));
        for (int index = first - 1; index >= last; index--) {
            include(waypoints.point(index));
        }
        return span();
    }

    private int include(int tile) {
        box.include(Tile.x(tile), Tile.y(tile));
        return span();
    }

    private int span() {
        return Math.max(box.maxX - box.minX, box.maxY - box.minY);
    }
}
