package quiver.walkers;

import static quiver.walkers.WalkerTable.BUSY_UNTIL;
import static quiver.walkers.WalkerTable.LOST;
import static quiver.walkers.WalkerTable.NONE;
import static quiver.walkers.WalkerTable.WAITED;

import quiver.internal.listeners.Failures;
import quiver.paths.WalkMap;
import quiver.random.Rolls;
import quiver.tiles.Tile;

/** Takes one walker's chance to step: it goes on, goes round, has others make way, or waits. */
final class Stepper {
    /** After so many chances in a row without a step, a walker stops being patient. */
    static final int LONG_WAIT = 4;

    private static final int LOST_BEFORE_SEARCH = 5;
    private static final int WAITS_BETWEEN_SEARCHES = 16;

    /** Every so many steps a walker looks twice as far ahead for new walls. */
    private static final int STEPS_BETWEEN_LOOKS = 8;

    /** The rest of a long route is asked for when this few steps are left. */
    private static final int FEW_STEPS = 96;

    private final WalkerTable walkers;
    private final Floor floor;
    private final Routes routes;
    private final StepOrder order;
    private final Trips trips;
    private final TrafficSearch search;
    private final Sidesteps sidesteps;
    private final Chain chain;

    Stepper(
            WalkerTable walkers,
            Floor floor,
            Routes routes,
            Traffic traffic,
            StepOrder order,
            Trips trips,
            TrafficSearch search) {
        this.walkers = walkers;
        this.floor = floor;
        this.routes = routes;
        this.order = order;
        this.trips = trips;
        this.search = search;
        sidesteps = new Sidesteps(routes, traffic);
        chain = new Chain(walkers, floor, routes, sidesteps, order);
    }

    /** Drops a route that can no longer be followed, and asks for a new one if that is needed now or soon. */
    void checkRoute(int walker) {
        int here = floor.tiles.tile(walker);
        int next = routes.next(walker, here);
        boolean isBroken = next == Tile.NONE || !floor.canStep(walker, here, next) || seesWallAhead(walker);
        if (isBroken) {
            routes.clear(walker);
        }
        if (!walkers.isWalking(walker)) {
            if (isBroken || walkers.get(walker, WAITED) >= WAITS_BETWEEN_SEARCHES) {
                trips.leave(walker);
            }
        } else if (isBroken
                || (routes.after(walker) == Routes.MORE && routes.length(walker) <= FEW_STEPS)
                || trips.hasTargetStrayed(walker)) {
            order.request(walker, StepOrder.ROUTE);
        }
    }

    /** The walker's route must have been checked. */
    void step(int walker, long time) {
        int next = routes.next(walker, floor.tiles.tile(walker));
        int size = floor.tiles.size(walker);
        if (next == Tile.NONE
                || (floor.settings.doors != null && !passesDoors(floor.settings.doors, walker, next, size))) {
            return;
        }
        if (size > 1) {
            stepLarge(walker, next, size, time);
        } else {
            stepSmall(walker, next, time);
        }
    }

    private void stepSmall(int walker, int next, long time) {
        int blocker = floor.occupant(next);
        if (blocker == NONE) {
            moveAlone(walker, next, time);
        } else if (chain.findWilling(walker, time)) {
            moveChain(0, time);
        } else if (!mayPush(walker, blocker)) {
            waitFor(walker, blocker, time);
        } else if (chain.findForced(walker, next, time)) {
            moveChain(0, time);
        } else {
            backOffIfCornered(walker, blocker, time);
            waitFor(walker, blocker, time);
        }
    }

    private boolean seesWallAhead(int walker) {
        if (routes.length(walker) % STEPS_BETWEEN_LOOKS != 0) {
            return false;
        }
        WalkMap map = floor.map(walker);
        int tile = routes.start(walker);
        for (int i = 0; i < Math.min(routes.length(walker), 2 * STEPS_BETWEEN_LOOKS); i++) {
            tile = Steps.after(tile, routes.step(walker, i));
            if (!map.canStand(Tile.x(tile), Tile.y(tile))) {
                return true;
            }
        }
        return false;
    }

    private boolean passesDoors(DoorHandler handler, int walker, int next, int size) {
        int door = floor.closedDoorIn(next, size);
        if (door == Tile.NONE) {
            return true;
        }
        boolean goesOn = handler.atDoor(walker, Tile.x(door), Tile.y(door));
        if (!goesOn && walkers.contains(walker)) {
            walkers.count(walker, WAITED, 1);
        }
        return goesOn && isStillBoundFor(walker, next, size);
    }

    /** For after the game's code has run, which may have changed anything. */
    private boolean isStillBoundFor(int walker, int next, int size) {
        int here = floor.tiles.tile(walker);
        return walkers.contains(walker)
                && floor.tiles.size(walker) == size
                && routes.next(walker, here) == next
                && floor.canStep(walker, here, next);
    }

    private void stepLarge(int walker, int next, int size, long time) {
        for (int cleared = 0; cleared <= size * size; cleared++) {
            int blocker = floor.occupantExcept(walker, next, size);
            if (blocker == NONE) {
                moveAlone(walker, next, time);
                return;
            }
            if (!mayPush(walker, blocker)) {
                waitFor(walker, blocker, time);
                return;
            }
            if (!chain.findClearing(walker, next, blocker, time)) {
                backOffIfCornered(walker, blocker, time);
                waitFor(walker, blocker, time);
                return;
            }
            moveChain(1, time);
            if (!isStillBoundFor(walker, next, size)) {
                break;
            }
        }
    }

    /** Pushing at once keeps a crowd fluid. But a large walker would be pushed straight back, so it is better to go round. */
    private boolean mayPush(int walker, int blocker) {
        return !floor.isObstacle(blocker)
                && (floor.tiles.size(blocker) == 1
                        || !order.contains(blocker)
                        || walkers.get(walker, WAITED) >= LONG_WAIT);
    }

    /** One that cannot be pushed, as in a dead end, is given the walker's right of way, so that it pushes its way out. */
    private void backOffIfCornered(int walker, int blocker, long time) {
        if (chain.mayClearByItself() || floor.isObstacle(blocker) || !order.outranks(walker, blocker)) {
            return;
        }
        // By chance, so that several walkers cannot take turns in the same futile way for ever.
        if (Rolls.below(Rolls.of(time + walkers.get(walker, WAITED), walker), LONG_WAIT) != 0) {
            return;
        }
        if (!order.contains(blocker)) {
            if (!search.findRefuge(blocker, walker)) {
                return;
            }
            walkers.set(blocker, WAITED, 0);
            order.add(blocker, time);
        } else if (routes.length(walker) == 0 && floor.tiles.size(walker) + floor.tiles.size(blocker) > 2) {
            // At a portal's exit the two squares may overlap by more than one push can clear.
            search.findRefuge(blocker, walker);
        }
        order.exchange(walker, blocker);
    }

    private void waitFor(int walker, int blocker, long time) {
        int waited = walkers.count(walker, WAITED, 1);
        if (!walkers.isOnCall(walker)) {
            // Or every walker behind it would search the same jam again.
            walkers.set(walker, BUSY_UNTIL, (int) walkers.periodEnd(walker, time));
        }
        if (!floor.isObstacle(blocker) && floor.tiles.size(blocker) == 1) {
            lose(walker, 1);
        } else if (waited % WAITS_BETWEEN_SEARCHES == 1) {
            ask(walker, floor.isObstacle(blocker) && walkers.isWalking(walker) ? StepOrder.ROUTE : StepOrder.WAY_ROUND);
        }
    }

    private void lose(int walker, int chances) {
        if (walkers.count(walker, LOST, chances) >= LOST_BEFORE_SEARCH) {
            ask(walker, StepOrder.WAY_ROUND);
        }
    }

    private void ask(int walker, int request) {
        if (order.requestOf(walker) == StepOrder.NOTHING) {
            order.request(walker, request);
        }
    }

    private void moveAlone(int walker, int to, long time) {
        record(walker, to, time, true);
        place(walker, to);
    }

    /** The last moves first, onto a free tile. All move even if a listener throws, or two would be left on one tile. */
    private void moveChain(int firstLink, long time) {
        for (int link = firstLink; link < chain.links(); link++) {
            record(chain.mover(link), chain.target(link), time, link == 0);
        }
        Throwable failure = null;
        for (int link = chain.links() - 1; link >= firstLink; link--) {
            try {
                place(chain.mover(link), chain.target(link));
            } catch (Throwable e) {
                failure = Failures.merge(failure, e);
            }
        }
        Failures.throwIfAny(failure);
    }

    /** Brings a walker's route and numbers up to date with a step that it is about to take. */
    private void record(int walker, int to, long time, boolean isItsChance) {
        int here = floor.tiles.tile(walker);
        int next = routes.next(walker, here);
        if (next == Tile.NONE || (to == next && routes.length(walker) == 0)) {
            routes.clear(walker);
        } else if (to == next) {
            routes.removeFirst(walker);
        } else {
            sidesteps.take(walker, floor.map(walker), Steps.between(here, to));
            lose(walker, isItsChance ? 0 : 1);
        }
        if (to == next) {
            walkers.set(walker, WAITED, 0);
        } else if (isItsChance) {
            walkers.count(walker, WAITED, 1);
        }
        if (walkers.isWalking(walker) && routes.start(walker) == Tile.NONE) {
            order.request(walker, StepOrder.ROUTE);
        }
        if (!walkers.isOnCall(walker)) {
            walkers.set(walker, BUSY_UNTIL, (int) walkers.periodEnd(walker, time));
        } else if (!isItsChance && order.contains(walker)) {
            walkers.set(walker, BUSY_UNTIL, 1);
        }
    }

    private void place(int walker, int to) {
        if (floor.tiles.isOnMap(walker)) {
            floor.tiles.move(walker, to);
            trips.endIfOver(walker);
        }
    }
}
