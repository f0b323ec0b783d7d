package quiver.walkers;

import static quiver.walkers.WalkerTable.BUSY_UNTIL;
import static quiver.walkers.WalkerTable.GOAL;
import static quiver.walkers.WalkerTable.LOST;
import static quiver.walkers.WalkerTable.RANGE;
import static quiver.walkers.WalkerTable.STATUS;
import static quiver.walkers.WalkerTable.WAITED;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.events.EventChannel;
import quiver.internal.listeners.Failures;
import quiver.paths.Goal;
import quiver.paths.Moves;
import quiver.tiles.Tile;
import quiver.world.Handle;
import quiver.world.QuiverWorld;

/** Begins and ends trips. Ends are announced later, when no walker is in the middle of a step. */
final class Trips {
    // Ranges that are no radius.
    static final int AT = -2;
    static final int NEXT_TO = -1;

    private static final WalkStatus[] STATUSES = WalkStatus.values();

    private final QuiverWorld world;
    private final WalkerTable walkers;
    private final Floor floor;
    private final Routes routes;
    private final StepOrder order;
    private final EventChannel<WalkEnded> ends;
    private final IntArrayList ended = new IntArrayList();
    private int announced;

    Trips(QuiverWorld world, WalkerTable walkers, Floor floor, Routes routes, StepOrder order) {
        this.world = world;
        this.walkers = walkers;
        this.floor = floor;
        this.routes = routes;
        this.order = order;
        ends = world.events(WalkEnded.class);
        // The first event is made now, and not in some frame.
        ends.obtain();
        walkers.table.arrays.beforeGrowing(ended::ensureCapacity);
    }

    WalkStatus status(int walker) {
        return STATUSES[walkers.get(walker, STATUS)];
    }

    /** A walker that is on its way keeps its rank, and also its route if the goal is the same. */
    void begin(int walker, int tile, long target, int range, long now) {
        if (walkers.isWalking(walker)
                && walkers.target(walker) == target
                && walkers.get(walker, RANGE) == range
                && (target != Handle.NONE || walkers.get(walker, GOAL) == tile)) {
            return;
        }
        walkers.set(walker, STATUS, WalkStatus.WALKING.number());
        walkers.set(walker, GOAL, tile);
        walkers.set(walker, RANGE, range);
        walkers.setTarget(walker, target);
        if (!order.contains(walker)) {
            order.add(walker, now);
        }
        routes.clear(walker);
        order.request(walker, StepOrder.ROUTE);
    }

    void stop(int walker) {
        walkers.set(walker, STATUS, WalkStatus.IDLE.number());
        leave(walker);
    }

    void end(int walker, WalkStatus status) {
        walkers.set(walker, STATUS, status.number());
        leave(walker);
        ended.add(walker);
    }

    /** Ends the trip of a walker on the map that is at its goal or has lost its target, and returns whether it did. */
    boolean endIfOver(int walker) {
        if (!walkers.contains(walker) || !walkers.isWalking(walker) || !floor.tiles.isOnMap(walker)) {
            return false;
        }
        int goal = goalTile(walker);
        if (goal == Tile.NONE) {
            end(walker, WalkStatus.NO_WAY);
        } else if (isInRange(walker, floor.tiles.tile(walker), goal)) {
            end(walker, WalkStatus.ARRIVED);
        }
        return !walkers.isWalking(walker);
    }

    /** Takes a walker out of the order of steps. */
    void leave(int walker) {
        routes.clear(walker);
        order.remove(walker);
        walkers.set(walker, WAITED, 0);
        walkers.set(walker, LOST, 0);
        if (walkers.isOnCall(walker)) {
            walkers.set(walker, BUSY_UNTIL, 0);
        }
    }

    /** The goal's tile as it is now, or {@link Tile#NONE} for an entity that has left the map. */
    int goalTile(int walker) {
        long target = walkers.target(walker);
        return target == Handle.NONE ? walkers.get(walker, GOAL) : floor.tiles.tile(world.resolve(target));
    }

    private int goalSize(int walker) {
        long target = walkers.target(walker);
        return target == Handle.NONE ? 1 : floor.tiles.size(world.resolve(target));
    }

    /** Whether the entity that a walker heads for has moved by more than a quarter of the way that is left. */
    boolean hasTargetStrayed(int walker) {
        return walkers.target(walker) != Handle.NONE
                && 4 * Steps.apart(goalTile(walker), walkers.get(walker, GOAL)) > routes.length(walker);
    }

    /** Sets a search's goal to that of a walker. */
    Goal describe(int walker, Goal goal) {
        long target = walkers.target(walker);
        int range = walkers.get(walker, RANGE);
        if (target == Handle.NONE) {
            goal.at(Tile.x(walkers.get(walker, GOAL)), Tile.y(walkers.get(walker, GOAL)));
        } else {
            goal.at(floor.tiles, world.resolve(target));
        }
        if (range == AT) {
            return goal;
        }
        return range == NEXT_TO ? goal.stopNextTo() : goal.stopWithin(range);
    }

    /** How far from the goal's tile, along an axis, a position that satisfies a walker's goal may be. */
    int reach(int walker) {
        int sizes = Math.max(floor.tiles.size(walker), goalSize(walker));
        return Math.max(walkers.get(walker, RANGE), 1) + sizes - 1;
    }

    boolean isToTile(int walker) {
        return walkers.get(walker, RANGE) == AT;
    }

    boolean isInRange(int walker, int here, int goal) {
        int range = walkers.get(walker, RANGE);
        if (range == AT) {
            return here == goal;
        }
        int size = floor.tiles.size(walker);
        int goalSize = goalSize(walker);
        long dx = gap(Tile.x(here), size, Tile.x(goal), goalSize);
        long dy = gap(Tile.y(here), size, Tile.y(goal), goalSize);
        if (range == NEXT_TO) {
            return (floor.map(walker).moves() == Moves.FOUR_WAY ? dx + dy : Math.max(dx, dy)) == 1;
        }
        return dx * dx + dy * dy <= (long) range * range;
    }

    private static int gap(int from, int size, int other, int otherSize) {
        return Math.max(0, Math.max(other - from - size + 1, from - other - otherSize + 1));
    }

    /** Publishes the ends so far, but not of a walker that has been given other orders since. */
    void announce() {
        Throwable failure = null;
        while (announced < ended.size()) {
            int walker = ended.getInt(announced++);
            if (walkers.contains(walker) && !walkers.isWalking(walker) && status(walker) != WalkStatus.IDLE) {
                WalkEnded event = ends.obtain();
                event.walker = walker;
                event.status = status(walker);
                try {
                    ends.publish(event);
                } catch (Throwable e) {
                    failure = Failures.merge(failure, e);
                }
            }
        }
        ended.clear();
        announced = 0;
        Failures.throwIfAny(failure);
    }
}
