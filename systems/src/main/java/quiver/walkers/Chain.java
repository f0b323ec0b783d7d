package quiver.walkers;

import static quiver.walkers.WalkerTable.NONE;

import java.util.Arrays;
import quiver.paths.WalkMap;
import quiver.random.Rolls;
import quiver.tiles.Tile;

/**
 * Finds walkers that can all step at once, so that the first of them, the leader, gets a tile that is taken. This is
 * priority inheritance with backtracking: the one in the way looks for a tile with the leader's right of way, and so on.
 * The last steps onto a free tile, or onto the leader's. Nothing is moved here.
 *
 * <p>A <i>willing</i> chain has only steps that cost each walker less than waiting would. A <i>forced</i> one also pushes
 * walkers off their routes.
 */
final class Chain {
    // A search is cut short after so many walkers have weighed their options.
    private static final int MAX_WILLING_CHOOSERS = 16;
    private static final int MAX_FORCED_CHOOSERS = 200;

    private static final int WAITS_BEFORE_OVERTAKING = 8;
    private static final int MAX_LINKS = 256;

    // Costs of options, in the units of Steps. A willing step must also bring the goal nearer.
    private static final int WILLING_BELOW = 240;
    private static final int TAKEN_COST = 200;
    private static final int AHEAD_OF_PUSHER_COST = 400;

    private static final int TIE_COST = 8;

    private final WalkerTable walkers;
    private final Floor floor;
    private final Routes routes;
    private final Sidesteps sidesteps;
    private final StepOrder order;

    // By link: who steps where, and the tiles that it could step to, each under its cost.
    private final int[] movers = new int[MAX_LINKS];
    private final int[] targets = new int[MAX_LINKS];
    private final long[] options = new long[MAX_LINKS * Steps.COUNT];
    private int links;

    /** By entity: the search that last visited it. */
    private long[] visits = {};

    private long search;
    private int choosersLeft;
    private int leader;
    private long time;
    private boolean leaderLeavesTile;
    private boolean mayClearByItself;

    /** Swapping with a walker that goes the same way only reorders a queue, and holds it up. So it is the last resort. */
    private boolean mayOvertake;

    Chain(WalkerTable walkers, Floor floor, Routes routes, Sidesteps sidesteps, StepOrder order) {
        this.walkers = walkers;
        this.floor = floor;
        this.routes = routes;
        this.sidesteps = sidesteps;
        this.order = order;
        walkers.table.arrays.add(new long[1], grown -> visits = grown);
    }

    int links() {
        return links;
    }

    int mover(int link) {
        return movers[link];
    }

    int target(int link) {
        return targets[link];
    }

    /** Whether the last search met a walker that has just moved or that goes first, so that waiting may help. */
    boolean mayClearByItself() {
        return mayClearByItself;
    }

    /** Finds a willing chain in which a leader of one tile takes its next step, or one that is about as good. */
    boolean findWilling(int leader, long time) {
        start(leader, time, MAX_WILLING_CHOOSERS, true);
        return extend(0, leader, false);
    }

    /** Finds a forced chain in which a leader of one tile takes the tile on which another stands. */
    boolean findForced(int leader, int target, long time) {
        start(leader, time, MAX_FORCED_CHOOSERS, true);
        targets[0] = target;
        if (canTake(0, target, true)) {
            return true;
        }
        if (mayClearByItself
                || !floor.settings.swaps
                || walkers.get(leader, WalkerTable.WAITED) < WAITS_BEFORE_OVERTAKING) {
            return false;
        }
        start(leader, time, MAX_FORCED_CHOOSERS, true);
        mayOvertake = true;
        return canTake(0, target, true);
    }

    /** Finds a chain that takes one walker out of the square which a large leader wants. The leader's link is not to be moved. */
    boolean findClearing(int leader, int target, int blocker, long time) {
        start(leader, time, MAX_FORCED_CHOOSERS, false);
        targets[0] = target;
        return canLeave(1, blocker, true);
    }

    private void start(int leader, long time, int maxChoosers, boolean leavesTile) {
        this.leader = leader;
        this.time = time;
        search += 2;
        choosersLeft = maxChoosers;
        leaderLeavesTile = leavesTile;
        mayClearByItself = false;
        mayOvertake = false;
        movers[0] = leader;
    }

    private boolean canTake(int link, int tile, boolean forced) {
        int size = floor.tiles.size(movers[link]);
        int other = size == 1 ? floor.occupant(tile) : floor.occupantExcept(movers[link], tile, size);
        links = link + 1;
        if (other == NONE) {
            return true;
        }
        // A game may have piled several on the tile.
        if (size > 1 || floor.occupantExcept(other, tile, 1) != NONE) {
            return false;
        }
        if (other == leader) {
            return leaderLeavesTile && (link > 1 || floor.settings.swaps);
        }
        return canLeave(link + 1, other, forced);
    }

    private boolean canLeave(int link, int walker, boolean forced) {
        if (floor.isObstacle(walker)) {
            return false;
        }
        if (!isReady(walker)) {
            mayClearByItself = true;
            return false;
        }
        boolean isPushable = walkers.get(walker, WalkerTable.PUSHABLE) != 0;
        boolean pushes = forced && isPushable && order.outranks(leader, walker);
        mayClearByItself |= isPushable && !order.outranks(leader, walker);
        // One that would not move willingly may still be forced.
        long visit = pushes ? search + 1 : search;
        if (visits[walker] >= visit || link == MAX_LINKS) {
            return false;
        }
        visits[walker] = search + 1;
        boolean found = extend(link, walker, pushes);
        visits[walker] = visit;
        return found;
    }

    /** Walkers of other speeds are not in step with the leader, and might never be ready when it is. */
    private boolean isReady(int walker) {
        return !walkers.isBusy(walker, time)
                || (walkers.get(leader, WalkerTable.WAITED) >= Stepper.LONG_WAIT
                        && (walkers.isOnCall(walker)
                                || walkers.get(leader, WalkerTable.STEP_MILLIS)
                                        != walkers.get(walker, WalkerTable.STEP_MILLIS)));
    }

    private boolean extend(int link, int walker, boolean forced) {
        movers[link] = walker;
        if (canKeepToRoute(link, walker)) {
            return true;
        }
        if (link > 0 && choosersLeft-- <= 0) {
            return false;
        }
        int first = link * Steps.COUNT;
        int end = listOptions(link, walker, forced);
        for (int i = first; i < end && (!forced || options[i] >> Integer.SIZE < WILLING_BELOW + TAKEN_COST); i++) {
            targets[link] = (int) options[i];
            if (canTake(link, targets[link], false)) {
                return true;
            }
        }
        for (int pass = 0; forced && pass < 2; pass++) {
            for (int i = first; i < end; i++) {
                targets[link] = (int) options[i];
                if (canTake(link, targets[link], pass == 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** This is cheap, so that a long queue can move up at once. */
    private boolean canKeepToRoute(int link, int walker) {
        int here = floor.tiles.tile(walker);
        int next = routes.next(walker, here);
        targets[link] = next;
        return next != Tile.NONE
                && floor.canStep(walker, here, next)
                && mayEnter(link, next)
                && canTake(link, next, false);
    }

    private boolean mayEnter(int link, int tile) {
        int size = floor.tiles.size(movers[link]);
        return (floor.settings.doors == null || floor.closedDoorIn(tile, size) == Tile.NONE)
                && (link == 0 || !isClaimed(link, tile, size));
    }

    /** Lists the tiles that a walker might step to, best first, and returns where the list ends. */
    private int listOptions(int link, int walker, boolean forced) {
        WalkMap map = floor.map(walker);
        int here = floor.tiles.tile(walker);
        int next = routes.next(walker, here);
        int first = link * Steps.COUNT;
        int end = first;
        if (next == Tile.NONE && !forced) {
            return end;
        }
        if (next != Tile.NONE) {
            sidesteps.read(walker, map);
            if (forced && floor.canStep(walker, here, next)) {
                end = addOption(link, end, next, 0, forced);
            }
        }
        for (int rest = Steps.allowed(map, here); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            int to = Steps.after(here, step);
            if (to != next && !isHopeless(walker, to)) {
                int extra = next == Tile.NONE
                        ? WILLING_BELOW + TAKEN_COST + Steps.cost(map, step, to)
                        : sidesteps.extraCost(map, step);
                boolean isOvertaken = link == 1 && next != Tile.NONE && to == floor.tiles.tile(leader);
                if (extra < WILLING_BELOW || (forced && (mayOvertake || !isOvertaken))) {
                    end = addOption(link, end, to, Math.max(extra, TIE_COST), forced);
                }
            }
        }
        Arrays.sort(options, first, end);
        return end;
    }

    /** Spares working out the cost of a step onto a walker that cannot move. */
    private boolean isHopeless(int walker, int tile) {
        int other = floor.occupant(tile);
        if (other == NONE || other == leader || other == walker) {
            return false;
        }
        boolean isStuck = walkers.contains(other) && !isReady(other);
        mayClearByItself |= isStuck;
        return isStuck || visits[other] > search;
    }

    private int addOption(int link, int end, int tile, int extraCost, boolean forced) {
        if (!mayEnter(link, tile)) {
            return end;
        }
        int cost = extraCost;
        int occupant = floor.occupant(tile);
        if (occupant != NONE && occupant != leader) {
            cost += TAKEN_COST;
        }
        if (forced && extraCost >= WILLING_BELOW && tile == tileAfterNext(movers[link - 1])) {
            cost += AHEAD_OF_PUSHER_COST;
        }
        // Ties are broken by chance, since a fixed order can repeat for ever.
        cost += Rolls.below(Rolls.of(time + walkers.get(leader, WalkerTable.WAITED), tile), TIE_COST);
        options[end] = (long) cost << Integer.SIZE | tile;
        return end + 1;
    }

    /** Other claims are on tiles where a member of the chain still stands, so only these two need a test. */
    private boolean isClaimed(int link, int tile, int size) {
        return Steps.overlap(tile, size, targets[0], floor.tiles.size(leader))
                || Steps.overlap(tile, size, targets[link - 1], 1);
    }

    private int tileAfterNext(int walker) {
        if (routes.length(walker) < 2) {
            return Tile.NONE;
        }
        return Steps.after(Steps.after(routes.start(walker), routes.step(walker, 0)), routes.step(walker, 1));
    }
}
