package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Objects;
import quiver.state.SavedAs;
import quiver.tiles.Tile;

/**
 * The tiles of a walk, without the one it starts on. A search fills it; reuse it, since it allocates only to grow past
 * the longest walk it has held, at 4 bytes a step. It does not follow later changes to the terrain: check each step
 * with {@link WalkMap#canStep}.
 */
@SavedAs("quiver.paths.Route")
public final class Route {
    private static final double SQRT_2 = Math.sqrt(2);

    /** Last step first, which is the order in which a search finds them. */
    private int[] tiles = new int[64];

    private int steps;
    private long straightCost;
    private long diagonalCost;

    /** Whether the search that fills it counts a diagonal step as a straight one. */
    private transient boolean equalDiagonals;

    /** Its number in the {@link RouteBatch} that it was last added to. */
    int request;

    public int steps() {
        return steps;
    }

    /** The {@link Tile} that a step enters, counting from 0. */
    public int tile(int step) {
        return tiles[steps - 1 - Objects.checkIndex(step, steps)];
    }

    /** The {@link Tile} that the first step enters, or {@link Tile#NONE} if there are no steps. */
    public int firstStep() {
        return steps == 0 ? Tile.NONE : tiles[steps - 1];
    }

    public int x(int step) {
        return Tile.x(tile(step));
    }

    public int y(int step) {
        return Tile.y(tile(step));
    }

    /** The sum of the steps' costs, which is the length if every tile costs 1. */
    public double cost() {
        return straightCost + diagonalCost * SQRT_2;
    }

    /** Makes room for a walk of this many steps. */
    public void reserve(int steps) {
        tiles = IntArrays.ensureCapacity(tiles, steps);
    }

    /** Adds to the packed tiles of the steps from the first to just before the last. */
    void shift(int first, int last, int by) {
        for (int step = first; step < last; step++) {
            tiles[steps - 1 - step] += by;
        }
    }

    int room() {
        return tiles.length;
    }

    void clear(boolean withEqualDiagonals) {
        equalDiagonals = withEqualDiagonals;
        steps = 0;
        straightCost = 0;
        diagonalCost = 0;
    }

    /** Puts a line of steps by dx,dy that ends on x,y before the steps so far. */
    void prepend(int x, int y, int dx, int dy, int count, int tileCost) {
        if (steps + count > tiles.length) {
            tiles = Arrays.copyOf(tiles, 2 * (steps + count));
        }
        int stride = dy * Tile.of(0, 1) + dx;
        for (int i = 0, tile = Tile.of(x, y); i < count; i++, tile -= stride) {
            tiles[steps + i] = tile;
        }
        steps += count;
        if (dx * dy == 0 || equalDiagonals) {
            straightCost += (long) count * tileCost;
        } else {
            diagonalCost += (long) count * tileCost;
        }
    }
}
