package quiver.render.scene;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import quiver.index.Hits;
import quiver.index.TileIndex;
import quiver.render.Camera;
import quiver.tiles.Tile;

/** The entities around a camera's view in drawing order: row by row, and each pile from the bottom. A counting sort. */
final class RowOrder {
    private final int[] rowStarts = new int[Tile.MAX_SIDE + 1];
    private int[] entities = new int[256];
    private int size;

    void collect(TileIndex tiles, Camera camera, int reach, long kinds) {
        int left = clip((long) camera.minTileX() - reach, tiles.width());
        int top = clip((long) camera.minTileY() - reach, tiles.height());
        int columns = clip((long) camera.maxTileX() + reach + 1, tiles.width()) - left;
        int rows = clip((long) camera.maxTileY() + reach + 1, tiles.height()) - top;
        try (Hits hits = tiles.inRectangle(left, top, columns, rows, kinds)) {
            size = hits.size();
            entities = IntArrays.grow(entities, size, 0);
            Arrays.fill(rowStarts, 0, rows + 1, 0);
            for (int i = 0; i < size; i++) {
                rowStarts[tiles.y(hits.get(i)) - top + 1]++;
            }
            for (int row = 1; row < rows; row++) {
                rowStarts[row] += rowStarts[row - 1];
            }
            // Backwards, because the index lists a pile from the top.
            for (int i = size - 1; i >= 0; i--) {
                entities[rowStarts[tiles.y(hits.get(i)) - top]++] = hits.get(i);
            }
        }
    }

    int size() {
        return size;
    }

    int entity(int index) {
        return entities[index];
    }

    private static int clip(long coordinate, int side) {
        return (int) Math.max(0, Math.min(coordinate, side));
    }
}
