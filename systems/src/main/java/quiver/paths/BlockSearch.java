package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Tile;

/**
 * A* on 64 tiles at a time, for four-way moves to one tile, over tiles that all cost the same.
 *
 * <p>A step towards the goal leaves A*'s estimate as it is, and any other step adds two. So the search goes in rounds:
 * each floods towards the goal with shifts of whole {@link Blocks}, and the steps away from it seed the next. Neighbours
 * are never more than one round apart, so one bit a tile, whether its round was odd, is enough to trace the route back.
 */
final class BlockSearch extends Search {
    private static final long WEST_EDGE = 0x0101010101010101L;
    private static final long EAST_EDGE = WEST_EDGE << 7;

    // Each block has four longs of state. The seeds of even and of odd rounds take turns in the last two.
    private static final int STATE = 4;
    private static final int REACHED = 0;
    private static final int IN_ODD_ROUND = 1;
    private static final int SEEDS = 2;

    private final BitBlocks blocks;
    private final HeldTiles held;
    private final Pocket pocket;
    private final long[] state;

    /** Whether the next search keeps off the held tiles. Only then may the goal be out of reach. */
    boolean avoidsHeld;

    // Blocks are listed by their top left tile.
    private final IntArrayList reachedBlocks = new IntArrayList();
    private IntArrayList thisRound = new IntArrayList();
    private IntArrayList nextRound = new IntArrayList();
    private int parity;
    private int goalX;
    private int goalY;

    BlockSearch(WalkMap map, Target target, HeldTiles held, Pocket pocket) {
        super(map, target);
        this.held = held;
        this.pocket = pocket;
        blocks = map.passable().blocks();
        state = new long[blocks.count() * STATE];
    }

    @Override
    int room() {
        return Math.max(
                reachedBlocks.elements().length, Math.max(thisRound.elements().length, nextRound.elements().length));
    }

    @Override
    void reserve(int blockCount) {
        reachedBlocks.ensureCapacity(blockCount);
        thisRound.ensureCapacity(blockCount);
        nextRound.ensureCapacity(blockCount);
    }

    @Override
    Outcome search(long workLimit, Route route) {
        goalX = target.box.minX;
        goalY = target.box.minY;
        forget(reachedBlocks);
        forget(thisRound);
        forget(nextRound);
        parity = 0;
        if (avoidsHeld) {
            pocket.restartAlone(startX, startY);
        }
        int start = Tile.of(startX & ~7, startY & ~7);
        seed(thisRound, parity, start, blockOf(start), Blocks.bit(startX, startY));
        while (!has(REACHED, goalX, goalY)) {
            if (work >= workLimit) {
                if (mode == Mode.PLAIN) {
                    int nearest = nearestToGoal();
                    trace(Tile.x(nearest), Tile.y(nearest), route);
                }
                return Outcome.GAVE_UP;
            }
            if (thisRound.isEmpty()) {
                startNextRound();
            }
            if (avoidsHeld && (thisRound.isEmpty() || pocket.isSealedAfter(work))) {
                return Outcome.UNREACHABLE;
            }
            flood(thisRound.popInt());
        }
        trace(goalX, goalY, route);
        return Outcome.FOUND;
    }

    private void startNextRound() {
        IntArrayList finished = thisRound;
        thisRound = nextRound;
        nextRound = finished;
        parity ^= 1;
    }

    private void flood(int corner) {
        int block = blockOf(corner);
        int at = block * STATE;
        // The seeds are taken first. The block is in no list now, so none would clear them if the occupancy threw.
        long seeds = state[at + SEEDS + parity];
        state[at + SEEDS + parity] = 0;
        long free = unreached(block) & ~(avoidsHeld ? held.blockAt(Tile.x(corner), Tile.y(corner)) : 0);
        long tiles = seeds & free;
        if (tiles == 0) {
            return;
        }
        work++;
        // The tiles from which a step each way goes towards the goal.
        long east = firstColumns(goalX - Tile.x(corner));
        long west = ~firstColumns(goalX - Tile.x(corner) + 1);
        long south = firstRows(goalY - Tile.y(corner));
        long north = ~firstRows(goalY - Tile.y(corner) + 1);
        long before;
        do {
            before = tiles;
            tiles |= free & stepped(tiles & east, tiles & west, tiles & south, tiles & north);
            tiles |= free & stepped(tiles & east, tiles & west, tiles & south, tiles & north);
        } while (tiles != before);
        if (state[at + REACHED] == 0) {
            reachedBlocks.add(corner);
        }
        state[at + REACHED] |= tiles;
        state[at + IN_ODD_ROUND] |= tiles & -(long) parity;

        seed(nextRound, parity ^ 1, corner, block, stepped(tiles, tiles, tiles, tiles));
        spill(corner + Tile.of(8, 0), block + 1, (tiles & EAST_EDGE) >>> 7, east == -1);
        spill(corner - Tile.of(8, 0), block - 1, (tiles & WEST_EDGE) << 7, west == -1);
        spill(corner + Tile.of(0, 8), block + blocks.stride(), tiles >>> 56, south == -1);
        spill(corner - Tile.of(0, 8), block - blocks.stride(), tiles << 56, north == -1);
    }

    private void spill(int corner, int block, long tiles, boolean towardsGoal) {
        seed(towardsGoal ? thisRound : nextRound, towardsGoal ? parity : parity ^ 1, corner, block, tiles);
    }

    private void seed(IntArrayList round, int roundParity, int corner, int block, long tiles) {
        long seeds = tiles & unreached(block);
        if (seeds != 0) {
            int at = block * STATE + SEEDS + roundParity;
            if (state[at] == 0) {
                round.add(corner);
            }
            state[at] |= seeds;
        }
    }

    private void trace(int x, int y, Route route) {
        int dx = 1;
        int dy = 0;
        while (x != startX || y != startY) {
            int steps = 0;
            while (wasEnteredBy(x - steps * dx, y - steps * dy, dx, dy)) {
                steps++;
            }
            route.prepend(x, y, dx, dy, steps, costs.least());
            x -= steps * dx;
            y -= steps * dy;
            int turned = -dy;
            dy = dx;
            dx = turned;
        }
    }

    /** Whether a shortest way to a reached tile ends with this step. */
    private boolean wasEnteredBy(int x, int y, int dx, int dy) {
        boolean towardsGoal = (goalX - x) * dx + (goalY - y) * dy >= 0;
        boolean sameRound = has(IN_ODD_ROUND, x, y) == has(IN_ODD_ROUND, x - dx, y - dy);
        return has(REACHED, x - dx, y - dy) && sameRound == towardsGoal;
    }

    /** Of the reached block nearest to the goal, the nearest tile. */
    private int nearestToGoal() {
        int corner = Tile.of(startX & ~7, startY & ~7);
        for (int i = 0; i < reachedBlocks.size(); i++) {
            corner = nearer(corner, reachedBlocks.getInt(i), goalX & ~7, goalY & ~7);
        }
        int nearest = Tile.of(startX, startY);
        for (long tiles = state[blockOf(corner) * STATE + REACHED]; tiles != 0; tiles &= tiles - 1) {
            int bit = Long.numberOfTrailingZeros(tiles);
            nearest = nearer(nearest, corner + Tile.of(bit & 7, bit >> 3), goalX, goalY);
        }
        return nearest;
    }

    private static int nearer(int a, int b, int x, int y) {
        int fromA = Math.abs(Tile.x(a) - x) + Math.abs(Tile.y(a) - y);
        return Math.abs(Tile.x(b) - x) + Math.abs(Tile.y(b) - y) < fromA ? b : a;
    }

    private void forget(IntArrayList corners) {
        for (int i = 0; i < corners.size(); i++) {
            int at = blockOf(corners.getInt(i)) * STATE;
            Arrays.fill(state, at, at + STATE, 0);
        }
        corners.clear();
    }

    private boolean has(int part, int x, int y) {
        return (state[blocks.indexOf(x, y) * STATE + part] & Blocks.bit(x, y)) != 0;
    }

    private long unreached(int block) {
        return blocks.get(block) & ~state[block * STATE + REACHED];
    }

    private int blockOf(int corner) {
        return blocks.indexOf(Tile.x(corner), Tile.y(corner));
    }

    /** Where these tiles land within their block after a step each way. */
    private static long stepped(long goingEast, long goingWest, long goingSouth, long goingNorth) {
        return (goingEast & ~EAST_EDGE) << 1 | (goingWest & ~WEST_EDGE) >>> 1 | goingSouth << 8 | goingNorth >>> 8;
    }

    private static long firstColumns(int count) {
        return ((1L << Math.max(0, Math.min(count, 8))) - 1) * WEST_EDGE;
    }

    private static long firstRows(int count) {
        // In two shifts, because a shift by 64 is a shift by 0.
        int halfTheBits = 4 * Math.max(0, Math.min(count, 8));
        return (1L << halfTheBits << halfTheBits) - 1;
    }
}
