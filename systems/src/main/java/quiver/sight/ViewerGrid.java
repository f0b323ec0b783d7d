package quiver.sight;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import quiver.internal.storage.IdArrays;
import quiver.tiles.Tile;

/**
 * Finds the viewers that may have a tile within their radius. There is a grid for each doubling of the radius, with
 * cells twice as wide, so a search reads four cells of each grid in use and most steps stay in their cell.
 */
final class ViewerGrid {
    private static final int SMALLEST_CELL_SHIFT = 4;
    private static final int NONE = -1;

    private final int width;
    private final int height;
    private final int[][] firstByCellByShift = new int[Integer.SIZE][0];
    private int[] next = new int[0];
    private int[] previous = new int[0];

    ViewerGrid(int width, int height, IdArrays arrays) {
        this.width = width;
        this.height = height;
        arrays.add(new int[1], grown -> next = grown);
        arrays.add(new int[1], grown -> previous = grown);
    }

    /** Whether a viewer of this reach has the same cell on both tiles. */
    static boolean sameCell(int reach, int from, int to) {
        return (Tile.x(from ^ to) | Tile.y(from ^ to)) >> cellShift(reach) == 0;
    }

    /** Reads what moving a viewer on the map to this tile needs. */
    long prefetch(int viewer, int reach, int to) {
        int shift = cellShift(reach);
        return (long) next[viewer] + previous[viewer] + firstByCellByShift[shift][cellOf(to, shift)];
    }

    /** Either tile may be {@link Tile#NONE}. */
    void move(int viewer, int reach, int from, int to) {
        int shift = cellShift(reach);
        int fromCell = cellOf(from, shift);
        int toCell = cellOf(to, shift);
        if (fromCell == toCell) {
            return;
        }
        int[] firstByCell = grid(shift);
        if (fromCell != NONE) {
            unlink(viewer, firstByCell, fromCell);
        }
        if (toCell != NONE) {
            link(viewer, firstByCell, toCell);
        }
    }

    /** Replaces the list with every viewer in reach of the tile, and some that are not. */
    void collectAround(int x, int y, IntArrayList viewers) {
        collectAround(x, y, x, y, viewers);
    }

    /** The same for any tile of a box. */
    void collectAround(int left, int top, int right, int bottom, IntArrayList viewers) {
        viewers.clear();
        for (int shift = SMALLEST_CELL_SHIFT; shift < firstByCellByShift.length; shift++) {
            int[] firstByCell = firstByCellByShift[shift];
            if (firstByCell.length == 0) {
                continue;
            }
            int reach = 1 << (shift - 1);
            for (int row = Math.max(top - reach, 0) >> shift;
                    row <= Math.min(bottom + reach, height - 1) >> shift;
                    row++) {
                for (int column = Math.max(left - reach, 0) >> shift;
                        column <= Math.min(right + reach, width - 1) >> shift;
                        column++) {
                    for (int viewer = firstByCell[row * cellsAcross(width, shift) + column];
                            viewer != NONE;
                            viewer = next[viewer]) {
                        viewers.add(viewer);
                    }
                }
            }
        }
    }

    private void link(int viewer, int[] firstByCell, int cell) {
        next[viewer] = firstByCell[cell];
        previous[viewer] = NONE;
        if (next[viewer] != NONE) {
            previous[next[viewer]] = viewer;
        }
        firstByCell[cell] = viewer;
    }

    private void unlink(int viewer, int[] firstByCell, int cell) {
        if (previous[viewer] == NONE) {
            firstByCell[cell] = next[viewer];
        } else {
            next[previous[viewer]] = next[viewer];
        }
        if (next[viewer] != NONE) {
            previous[next[viewer]] = previous[viewer];
        }
    }

    private int[] grid(int shift) {
        if (firstByCellByShift[shift].length == 0) {
            firstByCellByShift[shift] = new int[cellsAcross(width, shift) * cellsAcross(height, shift)];
            Arrays.fill(firstByCellByShift[shift], NONE);
        }
        return firstByCellByShift[shift];
    }

    private int cellOf(int tile, int shift) {
        return tile == Tile.NONE ? NONE : (Tile.y(tile) >> shift) * cellsAcross(width, shift) + (Tile.x(tile) >> shift);
    }

    private static int cellsAcross(int side, int shift) {
        return ((side - 1) >> shift) + 1;
    }

    private static int cellShift(int reach) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(2 * reach, 1 << SMALLEST_CELL_SHIFT) - 1);
    }
}
