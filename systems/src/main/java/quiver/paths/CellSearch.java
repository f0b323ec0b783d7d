package quiver.paths;

import org.jspecify.annotations.Nullable;
import quiver.tiles.Tile;

/**
 * A* over the entrances of a {@link CellGraph}, or Dijkstra's search if it has no goal. A slot stands for having walked
 * through a cell to one of its entrances. Expanding it crosses into the next cell, which may be of another level.
 *
 * <p>A slot is expanded once, and then holds the complement of its cost, which no offer can beat.
 */
final class CellSearch {
    static final long UNREACHED = 1L << 60;
    static final int OUTSIDE = -1;
    static final int NO_SLOT = -1;

    /** Estimates within a third of a step count as equal. */
    private static final int BUCKET_SHIFT = 2;

    private static final int QUEUE_SPAN = 1 << 13;

    final CellPages pages;

    private final CellGraph graph;
    private final Scope scope;
    private final BucketQueue open = new BucketQueue(QUEUE_SPAN);

    /** Null while it only spreads. */
    private @Nullable Trip trip;

    private int goalX;
    private int goalY;
    private int goalPage;
    private long leastTileCost;
    private long mostEstimate;
    private long bestCost;
    private int lastSlot;
    private long work;

    /** Where a search may go. */
    interface Scope {
        /** The level at which to cross the ground of a cell of level 0, or {@link #OUTSIDE}. */
        int levelAt(int cellX, int cellY);
    }

    /** It starts with room for this many cells. */
    CellSearch(CellGraph graph, Scope scope, int topLevel, int room) {
        this.graph = graph;
        this.scope = scope;
        pages = new CellPages(graph, topLevel, room);
        open.reserve(2 * pages.costs.length);
    }

    /** Finds the costs up to a limit from an entrance on the border of the scope, without portals. */
    void spreadFrom(int entrance, long limit) {
        restart(null, limit + (1 << BUCKET_SHIFT), 0);
        int slot = slotInScope(entrance);
        pages.costs[slot] = ~0L;
        walkOn(slot, slot, 0);
        run(Long.MAX_VALUE);
    }

    /** The cost of a way to an entrance on the border of the scope, or {@link #UNREACHED}. */
    long costTo(int entrance) {
        int slot = slotInScope(entrance);
        long cost = pages.costs[slot];
        return cost < 0 ? ~cost : cost;
    }

    /** Looks for a way between a trip's ends. The scope must have both ends at level 0. */
    Outcome find(Trip wanted, long workLimit) {
        goalX = wanted.toX;
        goalY = wanted.toY;
        mostEstimate = wanted.leastByPortal;
        restart(wanted, UNREACHED, graph.map.costs().least());
        open.restart(estimate(wanted.fromX, wanted.fromY) >> BUCKET_SHIFT);
        goalPage = pages.page(0, goalX >> CellGraph.SHIFT, goalY >> CellGraph.SHIFT);
        int page = pages.page(0, wanted.fromX >> CellGraph.SHIFT, wanted.fromY >> CellGraph.SHIFT);
        if (page == goalPage && wanted.nearStart.costTo(0, goalX, goalY) != CellFlood.UNREACHED) {
            bestCost = wanted.nearStart.costTo(0, goalX, goalY);
        }
        for (int i = 0; i < CellStore.count(pages.data, pages.record(page)); i++) {
            int entrance = CellStore.entrance(pages.data, pages.record(page), i);
            int cost = wanted.nearStart.costTo(0, Entrances.x(entrance), Entrances.y(entrance));
            if (cost != CellFlood.UNREACHED) {
                reach(pages.firstSlot(page) + i, entrance, cost, NO_SLOT << 1);
            }
        }
        if (!run(workLimit)) {
            return Outcome.GAVE_UP;
        }
        return bestCost == UNREACHED ? Outcome.UNREACHABLE : Outcome.FOUND;
    }

    /** The slots that the last search expanded. */
    long work() {
        return work;
    }

    long cost() {
        return bestCost;
    }

    /** The slot from which the way that was found enters the goal's cell for the last time, if it ever leaves it. */
    int lastSlot() {
        return lastSlot;
    }

    int parent(int slot) {
        return pages.parents[slot] >> 1;
    }

    boolean isReachedByPortal(int slot) {
        return (pages.parents[slot] & 1) != 0;
    }

    private void restart(@Nullable Trip wanted, long costLimit, int estimateScale) {
        trip = wanted;
        bestCost = costLimit;
        leastTileCost = estimateScale;
        lastSlot = NO_SLOT;
        goalPage = 0;
        work = 0;
        pages.clear();
        open.restart(0);
    }

    /** Returns false if the work ran out. */
    private boolean run(long workLimit) {
        while (!open.isEmpty()) {
            int slot = open.take();
            if (open.priority() >= bestCost >> BUCKET_SHIFT) {
                break;
            }
            long cost = pages.costs[slot];
            if (cost < 0) {
                continue;
            }
            int entrance = pages.entrance(slot);
            if (priority(entrance, cost) > open.priority()) {
                enqueue(slot, entrance, cost);
            } else if (work++ >= workLimit) {
                return false;
            } else {
                pages.costs[slot] = ~cost;
                expand(slot, entrance, cost);
            }
        }
        return true;
    }

    private void expand(int slot, int entrance, long cost) {
        int axis = Entrances.axis(entrance);
        if (axis == 0) {
            expandPortalEnd(slot, entrance, cost);
            return;
        }
        int page = pages.pageOf(slot);
        int shift = pages.level(page) * CellGraph.LEVEL_SHIFT;
        int x = Entrances.cellX(entrance);
        int y = Entrances.cellY(entrance);
        if (x >> shift == pages.cellX(page) && y >> shift == pages.cellY(page)) {
            x -= axis == Entrances.ON_COLUMN ? 1 : 0;
            y -= axis == Entrances.ON_ROW ? 1 : 0;
        }
        int across = slotIn(x, y, entrance);
        if (across != NO_SLOT && cost < pages.costs[across]) {
            pages.costs[across] = ~cost;
            walkOn(across, slot, cost);
        }
    }

    private void expandPortalEnd(int slot, int tile, long cost) {
        Portals portals = graph.map.portals;
        if (trip == null || portals == null) {
            return;
        }
        if (isReachedByPortal(slot)) {
            walkOn(slot, slot, cost);
        }
        PortalList leaving = portals.leaving;
        for (int portal = leaving.first(tile); portal != PortalList.NONE; portal = leaving.next(portal)) {
            int exit = leaving.far(portal);
            int there = slotIn(Tile.x(exit) >> CellGraph.SHIFT, Tile.y(exit) >> CellGraph.SHIFT, exit);
            long total = cost + (long) leaving.cost(portal) * Metric.STRAIGHT;
            if (there != NO_SLOT && total < pages.costs[there]) {
                reach(there, exit, total, slot << 1 | 1);
            }
        }
    }

    /** Offers the walks through a slot's cell that start at its entrance. */
    private void walkOn(int slot, int parent, long cost) {
        int page = pages.pageOf(slot);
        int record = pages.record(page);
        int first = pages.firstSlot(page);
        int[] data = pages.data;
        long[] costs = pages.costs;
        int end = CellStore.firstEdge(data, record, slot - first + 1);
        for (int edge = CellStore.firstEdge(data, record, slot - first); edge < end; edge++) {
            int target = CellStore.target(data[edge]);
            long total = cost + CellStore.cost(data[edge]);
            if (total < costs[first + target]) {
                reach(first + target, CellStore.entrance(data, record, target), total, parent << 1);
            }
        }
        if (page == goalPage && trip != null) {
            int entrance = pages.entrance(slot);
            int rest = trip.nearGoal.costFrom(Entrances.x(entrance), Entrances.y(entrance));
            if (rest != CellFlood.UNREACHED && cost + rest < bestCost) {
                bestCost = cost + rest;
                lastSlot = parent;
            }
        }
    }

    private void reach(int slot, int entrance, long cost, int parent) {
        pages.costs[slot] = cost;
        pages.parents[slot] = parent;
        enqueue(slot, entrance, cost);
    }

    /** A slot beyond the queue's span comes out early, and is put back. */
    private void enqueue(int slot, int entrance, long cost) {
        open.addClamped(priority(entrance, cost), slot);
    }

    private long priority(int entrance, long cost) {
        return (cost + estimate(Entrances.x(entrance), Entrances.y(entrance))) >> BUCKET_SHIFT;
    }

    private long estimate(int x, int y) {
        return Math.min(graph.metric.distance(goalX - x, goalY - y) * leastTileCost, mostEstimate);
    }

    private int slotInScope(int entrance) {
        int x = Entrances.cellX(entrance);
        int y = Entrances.cellY(entrance);
        if (scope.levelAt(x, y) != OUTSIDE) {
            return slotIn(x, y, entrance);
        }
        return Entrances.axis(entrance) == Entrances.ON_COLUMN
                ? slotIn(x - 1, y, entrance)
                : slotIn(x, y - 1, entrance);
    }

    private int slotIn(int cellX, int cellY, int entrance) {
        int level = scope.levelAt(cellX, cellY);
        return level == OUTSIDE ? NO_SLOT : pages.slot(pages.page(level, cellX, cellY), entrance);
    }
}
