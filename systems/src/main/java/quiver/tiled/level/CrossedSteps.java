package quiver.tiled.level;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import quiver.tiles.Tile;

/**
 * The steps that one layer's shapes {@linkplain Crossings cross}. They are closed after the rest of the layer is painted,
 * so that a fence which runs along a wall takes no tile from the path beside it.
 */
final class CrossedSteps {
    private final TerrainPainter ground;
    private final IntArrayList tilePairs = new IntArrayList();
    private final List<TerrainPainter.Brush> brushes = new ArrayList<>();

    CrossedSteps(TerrainPainter ground) {
        this.ground = ground;
    }

    /** Records that the first tile is to be painted if both can still be walked on. */
    void add(TerrainPainter.Brush brush, int x, int y, int otherX, int otherY) {
        if (ground.isOpen(x, y) && ground.isOpen(otherX, otherY)) {
            tilePairs.add(Tile.of(x, y));
            tilePairs.add(Tile.of(otherX, otherY));
            brushes.add(brush);
        }
    }

    void close() {
        for (int step = 0; step < brushes.size(); step++) {
            int tile = tilePairs.getInt(2 * step);
            int other = tilePairs.getInt(2 * step + 1);
            if (ground.isOpen(Tile.x(tile), Tile.y(tile)) && ground.isOpen(Tile.x(other), Tile.y(other))) {
                brushes.get(step).paint(Tile.x(tile), Tile.y(tile), false);
            }
        }
    }
}
