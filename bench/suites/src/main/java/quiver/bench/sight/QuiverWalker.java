package quiver.bench.sight;

import quiver.sight.Viewers;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** A viewer that steps, has its view cast and stored, and hears of the change. */
final class QuiverWalker {
    private static final int VIEWER = 0;

    private final Viewers viewers;
    private int deltas;

    QuiverWalker(Terrain terrain, int radius) {
        viewers = new Viewers(terrain);
        viewers.add(VIEWER, radius);
        viewers.changes().subscribe(delta -> deltas++);
    }

    int stepTo(int tile) {
        viewers.moveTo(VIEWER, Tile.x(tile), Tile.y(tile));
        viewers.update();
        return deltas;
    }

    boolean sees(int x, int y) {
        return viewers.sees(VIEWER, x, y);
    }
}
