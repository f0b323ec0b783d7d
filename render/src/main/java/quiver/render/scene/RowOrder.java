package quiver.render.scene;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import quiver.index.Hits;
import quiver.index.TileIndex;
import quiver.render.Camera;
import quiver.tiles.Tile;

/** The entities around a camera's view in drawing order: row by row, and each pile from the bottom. A counting sort. */
final class RowOrder {
    private final int[] rowStarts = new int[Tile.MAX_SIDE + TileIndex.MAX_SIZE];
    private final IntArrayList found = new IntArrayList(256);
    private int[] entities = new int[256];

    void collect(TileIndex tiles, Camera camera, SpriteLayer layer) {
        int left = clip((long) camera.minTileX() - layer.reach, tiles.width());
        int top = clip((long) camera.minTileY() - layer.reach, tiles.height());
        int columns = clip((long) camera.maxTileX() + layer.reach + 1, tiles.width()) - left;
        int rows = clip((long) camera.maxTileY() + layer.reach + 1, tiles.height()) - top;
        try (Hits hits = tiles.inRectangle(left, top, columns, rows, layer.kinds)) {
            keepTopsOfPiles(hits, tiles, layer.pile);
        }
        entities = IntArrays.grow(entities, found.size(), 0);
        int rowsStoodOn = rows + TileIndex.MAX_SIZE - 1;
        Arrays.fill(rowStarts, 0, rowsStoodOn + 1, 0);
        for (int i = 0; i < found.size(); i++) {
            rowStarts[lowestRow(tiles, found.getInt(i)) - top + 1]++;
        }
        for (int row = 1; row < rowsStoodOn; row++) {
            rowStarts[row] += rowStarts[row - 1];
        }
        // Backwards, because the index lists a pile from the top.
        for (int i = found.size() - 1; i >= 0; i--) {
            entities[rowStarts[lowestRow(tiles, found.getInt(i)) - top]++] = found.getInt(i);
        }
    }

    int size() {
        return found.size();
    }

    int entity(int index) {
        return entities[index];
    }

    private void keepTopsOfPiles(Hits hits, TileIndex tiles, int most) {
        found.clear();
        int lastTile = Tile.NONE;
        int depth = 0;
        for (int i = 0; i < hits.size(); i++) {
            // The top of a pile on one of its tiles does not hide a large entity.
            if (tiles.size(hits.get(i)) > 1) {
                found.add(hits.get(i));
                continue;
            }
            int tile = tiles.tile(hits.get(i));
            depth = tile == lastTile ? depth + 1 : 0;
            lastTile = tile;
            if (depth < most) {
                found.add(hits.get(i));
            }
        }
    }

    private static int lowestRow(TileIndex tiles, int entity) {
        return tiles.y(entity) + tiles.size(entity) - 1;
    }

    private static int clip(long coordinate, int side) {
        return (int) Math.max(0, Math.min(coordinate, side));
    }
}
