package quiver.paths;

/** One method of finding a route to a {@link Target} from a tile outside it. */
abstract class Search {
    enum Mode {
        /** Uses no preparation, so its work too depends only on the map and the request. */
        PLAIN,
        /** A plain search that gives up, with no route, as soon as the way is not nearly straight. */
        PROBE,
        /**
         * Uses whichever {@link Landmarks} are ready. It explores every cheapest route and picks one by a fixed rule, so
         * the route does not depend on them.
         */
        GUIDED
    }

    final WalkMap map;
    final TileCosts costs;
    final Target target;
    int startX;
    int startY;
    Mode mode = Mode.PLAIN;

    /** The units of work done in the current or last search. */
    long work;

    Search(WalkMap map, Target target) {
        this.map = map;
        this.target = target;
        costs = map.costs();
    }

    final Outcome find(int fromX, int fromY, Mode how, long workLimit, Route route) {
        startX = fromX;
        startY = fromY;
        mode = how;
        work = 0;
        route.clear(map.rule().hasEqualDiagonals());
        return search(workLimit, route);
    }

    /** How much its own lists hold without allocating, in the unit that {@link #reserve} takes. */
    int room() {
        return 0;
    }

    void reserve(int room) {}

    abstract Outcome search(long workLimit, Route route);
}
