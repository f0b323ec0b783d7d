package quiver.walkers;

import static quiver.walkers.WalkerTable.AFTER_ROUTE;
import static quiver.walkers.WalkerTable.ROUTE;
import static quiver.walkers.WalkerTable.ROUTE_LENGTH;
import static quiver.walkers.WalkerTable.ROUTE_START;

import quiver.tiles.Tile;

/**
 * The next steps of each walker, four bits each, as a stack with the first step on top. Every change also changes the
 * {@link Traffic}. Bits above the top are 0, so equal routes hash equally.
 */
final class Routes {
    static final int CAPACITY = WalkerTable.ROUTE_INTS * 8;

    /** The most steps that a search stores, which leaves room for being pushed back. */
    static final int PLANNED = CAPACITY - 16;

    /** The stored steps lead to the goal. */
    static final int END = 0xFFFF;

    /** The route is longer than what is stored. */
    static final int MORE = 0xFFFE;

    private final WalkerTable walkers;
    private final Traffic traffic;

    Routes(WalkerTable walkers, Traffic traffic) {
        this.walkers = walkers;
        this.traffic = traffic;
    }

    /** {@link Tile#NONE} if the walker has no route. */
    int start(int walker) {
        return walkers.get(walker, ROUTE_START);
    }

    int length(int walker) {
        return walkers.get(walker, ROUTE_LENGTH);
    }

    int after(int walker) {
        return walkers.get(walker, AFTER_ROUTE);
    }

    /** A step, counting from the next. */
    int step(int walker, int index) {
        int place = length(walker) - 1 - index;
        return stepAt(walkers.get(walker, ROUTE + place / 8), place);
    }

    /** The step at a place in the stack, given the int that holds it. */
    static int stepAt(int word, int place) {
        return word >>> (place % 8 * 4) & 0xF;
    }

    /** The tile that the walker enters next, or {@link Tile#NONE} if its route has run out or does not start here. */
    int next(int walker, int here) {
        if (start(walker) != here || here == Tile.NONE) {
            return Tile.NONE;
        }
        if (length(walker) > 0) {
            return Steps.after(here, step(walker, 0));
        }
        int after = after(walker);
        return after == END || after == MORE ? Tile.NONE : after;
    }

    /** Begins a route of no steps that ends on a tile. Its steps are then given from last to first. */
    void begin(int walker, int end, int after) {
        clear(walker);
        walkers.set(walker, ROUTE_START, end);
        walkers.set(walker, AFTER_ROUTE, after);
    }

    void prepend(int walker, int step) {
        int place = length(walker);
        int word = ROUTE + place / 8;
        traffic.add(step, start(walker));
        walkers.set(walker, word, walkers.get(walker, word) | step << (place % 8 * 4));
        walkers.set(walker, ROUTE_LENGTH, place + 1);
        walkers.set(walker, ROUTE_START, Steps.after(start(walker), Steps.opposite(step)));
    }

    void removeFirst(int walker) {
        int step = step(walker, 0);
        int place = length(walker) - 1;
        int word = ROUTE + place / 8;
        int next = Steps.after(start(walker), step);
        traffic.remove(step, next);
        walkers.set(walker, word, walkers.get(walker, word) & ~(0xF << (place % 8 * 4)));
        walkers.set(walker, ROUTE_LENGTH, place);
        walkers.set(walker, ROUTE_START, next);
    }

    void clear(int walker) {
        while (length(walker) > 0) {
            removeFirst(walker);
        }
        walkers.set(walker, ROUTE_START, Tile.NONE);
        walkers.set(walker, AFTER_ROUTE, 0);
    }

    /** Adds the traffic of first steps that were loaded or withdrawn. */
    void addTraffic(int walker, int steps) {
        for (int i = 0, tile = start(walker); i < steps; i++) {
            tile = Steps.after(tile, step(walker, i));
            traffic.add(step(walker, i), tile);
        }
    }

    /** Takes first steps out of the traffic, so that a search does not count them, and returns the tile they lead to. */
    int withdrawTraffic(int walker, int steps) {
        int tile = start(walker);
        for (int i = 0; i < steps; i++) {
            tile = Steps.after(tile, step(walker, i));
            traffic.remove(step(walker, i), tile);
        }
        return tile;
    }
}
