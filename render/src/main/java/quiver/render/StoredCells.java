package quiver.render;

import org.jspecify.annotations.Nullable;
import quiver.tiles.Tile;

/** An int for each cell, 0 at first. Memory is taken a chunk at a time, so a sparse layer stays small. */
final class StoredCells implements Cells {
    private static final int SIDE = CellWindow.CHUNK;

    private final int chunksWide;
    private final int[] @Nullable [] chunks;

    StoredCells(int width, int height) {
        Tile.checkMapSize(width, height);
        chunksWide = (width + SIDE - 1) / SIDE;
        chunks = new int[chunksWide * ((height + SIDE - 1) / SIDE)][];
    }

    @Override
    public int at(int x, int y) {
        int[] chunk = chunks[chunkOf(x, y)];
        return chunk == null ? 0 : chunk[cellOf(x, y)];
    }

    void set(int x, int y, int value) {
        int[] chunk = chunks[chunkOf(x, y)];
        if (chunk == null) {
            chunk = new int[SIDE * SIDE];
            chunks[chunkOf(x, y)] = chunk;
        }
        chunk[cellOf(x, y)] = value;
    }

    private int chunkOf(int x, int y) {
        return y / SIDE * chunksWide + x / SIDE;
    }

    private static int cellOf(int x, int y) {
        return y % SIDE * SIDE + x % SIDE;
    }
}
