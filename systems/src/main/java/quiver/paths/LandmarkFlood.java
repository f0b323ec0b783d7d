package quiver.paths;

import java.util.Arrays;
import quiver.tiles.Tile;

/**
 * The distances of the {@link Landmarks}, and Dijkstra's method to work them out, which can stop and go on later.
 *
 * <p>A distance is 16 bits, stored as <i>closeness</i>: 65,535 at the landmark, and 0 where it has not reached. A map
 * whose distances do not fit gets coarser units.
 *
 * <p>One distance must serve both ways, but a step costs what the tile it enters costs. So half of the difference between
 * two tiles' costs is moved from the step onto the costlier tile to the step back. Along a route those halves cancel, but for
 * its two ends. What still differs, on diagonals, counts as the lesser.
 */
final class LandmarkFlood {
    private static final int COUNT = Landmarks.COUNT;
    private static final int AT_LANDMARK = Character.MAX_VALUE;

    /** The units of a straight step and of a diagonal one, from fine to coarse. */
    private static final int[] STRAIGHT_UNITS = {29, 12, 5, 2};

    private static final int[] DIAGONAL_UNITS = {41, 17, 7, 3};

    /** For each cell of the {@link TileCosts}, the closeness to each landmark. */
    final char[] closeness;

    private final WalkMap map;
    private final TileCosts costs;
    private final BucketQueue open = new BucketQueue(1 << 15);
    private final int[] offers = new int[Directions.COUNT];
    private int coarseness;
    private int straight;
    private int diagonal;
    private int half;
    private int bucketShift;
    private int landmark;
    private boolean ranOutOfUnits;
    private int farthest;
    private int closenessOfFarthest;

    LandmarkFlood(WalkMap map) {
        this.map = map;
        costs = map.costs();
        closeness = new char[costs.cellCount() * COUNT];
        open.reserve(8 * (map.terrain().width() + map.terrain().height()));
        int side = Math.max(map.terrain().width(), map.terrain().height());
        while (canCoarsen() && STRAIGHT_UNITS[coarseness] * 2L * side * costs.least() > AT_LANDMARK) {
            coarseness++;
        }
        chooseUnits();
    }

    /** What a unit is at least worth in a search's costs, times 65,536. */
    long worthOfUnit() {
        return Math.min((Estimate.STRAIGHT << 16) / straight, (Estimate.diagonalOf(map.rule()) << 16) / diagonal);
    }

    /** The units that are moved for each 1 that two tiles' costs differ. */
    int half() {
        return half;
    }

    boolean hasReached(int tile) {
        int first = costs.cell(Tile.x(tile), Tile.y(tile)) * COUNT;
        int any = 0;
        for (int i = 0; i < COUNT; i++) {
            any |= closeness[first + i];
        }
        return any != 0;
    }

    /** Whether a flood has stopped short, and would get farther after a {@link #clear}. */
    boolean needsCoarserUnits() {
        return ranOutOfUnits && canCoarsen();
    }

    void clear() {
        coarseness += needsCoarserUnits() ? 1 : 0;
        ranOutOfUnits = false;
        chooseUnits();
        open.restart(0);
        Arrays.fill(closeness, (char) 0);
    }

    /** Of the tiles that the last placing reached, the one that is farthest from all landmarks placed so far. */
    int farthest() {
        return farthest;
    }

    void startPlacing(int which, int tile) {
        landmark = which;
        farthest = tile;
        closenessOfFarthest = AT_LANDMARK;
        open.restart(0);
        reach(Tile.x(tile), Tile.y(tile), AT_LANDMARK);
    }

    /** Queues the tiles around each change since this one, since only their steps can have become cheaper. */
    void startRepair(int which, ChangeLog changes, long firstChange) {
        landmark = which;
        // So that no tile counts as farther.
        closenessOfFarthest = 0;
        open.restart(0);
        for (long change = firstChange; change < changes.count(); change++) {
            int x = Tile.x(changes.tile(change));
            int y = Tile.y(changes.tile(change));
            for (int steps = map.steps(x, y); steps != 0; steps &= steps - 1) {
                int direction = Directions.first(steps);
                queueIfItLowers(x + Directions.dx(direction), y + Directions.dy(direction));
            }
            queueIfItLowers(x, y);
            if (map.portals != null) {
                queueFarEnds(map.portals.leaving, x, y);
                queueFarEnds(map.portals.arriving, x, y);
            }
        }
    }

    boolean isDone() {
        return open.isEmpty();
    }

    /** Floods up to this many tiles, and returns how many it did. */
    long advance(long budget) {
        long done = 0;
        while (done < budget && !open.isEmpty()) {
            int tile = open.take();
            int cell = costs.cell(Tile.x(tile), Tile.y(tile));
            int here = closeness[cell * COUNT + landmark];
            if ((AT_LANDMARK - here) >> bucketShift == open.priority()) {
                spread(Tile.x(tile), Tile.y(tile), cell, here);
                done++;
            }
        }
        return done;
    }

    private void spread(int x, int y, int cell, int here) {
        for (int steps = lowered(x, y, cell, here); steps != 0; steps &= steps - 1) {
            int direction = Directions.first(steps);
            reach(x + Directions.dx(direction), y + Directions.dy(direction), offers[direction]);
        }
        if (map.portals != null && costs.ofCell(cell) != MoveRule.BLOCKED) {
            spreadThrough(map.portals.leaving, x, y, here);
            spreadThrough(map.portals.arriving, x, y, here);
        }
        ranOutOfUnits |= here < 4 * diagonal * costs.ofCell(cell);
        if (here < closenessOfFarthest) {
            int nearest = 0;
            for (int i = 0; i <= landmark; i++) {
                nearest = Math.max(nearest, closeness[cell * COUNT + i]);
            }
            if (nearest < closenessOfFarthest) {
                closenessOfFarthest = nearest;
                farthest = Tile.of(x, y);
            }
        }
    }

    /** The directions in which a step from here gives a shorter distance. */
    private int lowered(int x, int y, int cell, int here) {
        int cost = costs.ofCell(cell);
        return map.steps(x, y)
                & (offer(cell, cost, here, -1, -1, diagonal)
                        | offer(cell, cost, here, 0, -1, straight)
                        | offer(cell, cost, here, 1, -1, diagonal)
                        | offer(cell, cost, here, -1, 0, straight)
                        | offer(cell, cost, here, 1, 0, straight)
                        | offer(cell, cost, here, -1, 1, diagonal)
                        | offer(cell, cost, here, 0, 1, straight)
                        | offer(cell, cost, here, 1, 1, diagonal));
    }

    private int offer(int cell, int cost, int here, int dx, int dy, int units) {
        int next = cell + dy * costs.stride + dx;
        int lesser = Math.min(cost, costs.ofCell(next));
        int offer = here - units * lesser - half * (cost + costs.ofCell(next) - 2 * lesser);
        offers[Directions.of(dx, dy)] = offer;
        return (closeness[next * COUNT + landmark] - offer) >> 31 & Directions.bit(dx, dy);
    }

    private void spreadThrough(PortalList portals, int x, int y, int here) {
        for (int portal = portals.first(Tile.of(x, y)); portal != PortalList.NONE; portal = portals.next(portal)) {
            int farX = Tile.x(portals.far(portal));
            int farY = Tile.y(portals.far(portal));
            int offer = here - straight * portals.cost(portal);
            if (costs.at(farX, farY) != MoveRule.BLOCKED && offer > at(farX, farY)) {
                reach(farX, farY, offer);
            }
        }
    }

    private void queueFarEnds(PortalList portals, int x, int y) {
        for (int portal = portals.first(Tile.of(x, y)); portal != PortalList.NONE; portal = portals.next(portal)) {
            queue(x, y);
            queue(Tile.x(portals.far(portal)), Tile.y(portals.far(portal)));
        }
    }

    private void queueIfItLowers(int x, int y) {
        if (lowered(x, y, costs.cell(x, y), at(x, y)) != 0) {
            queue(x, y);
        }
    }

    private void reach(int x, int y, int value) {
        closeness[costs.cell(x, y) * COUNT + landmark] = (char) value;
        open.add((AT_LANDMARK - value) >> bucketShift, y << 16 | x);
    }

    private void queue(int x, int y) {
        if (at(x, y) > 0) {
            reach(x, y, at(x, y));
        }
    }

    private int at(int x, int y) {
        return closeness[costs.cell(x, y) * COUNT + landmark];
    }

    private boolean canCoarsen() {
        return coarseness < STRAIGHT_UNITS.length - 1;
    }

    private void chooseUnits() {
        boolean slantsCostMore = map.moves() != Moves.FOUR_WAY && !map.rule().hasEqualDiagonals();
        coarseness = slantsCostMore ? coarseness : STRAIGHT_UNITS.length - 1;
        straight = STRAIGHT_UNITS[coarseness];
        diagonal = slantsCostMore ? DIAGONAL_UNITS[coarseness] : straight;
        // A portal's cost has nothing to do with its tiles, so it could not make up for the move.
        half = map.portals == null ? straight / 2 : 0;
        bucketShift = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(straight);
    }
}
