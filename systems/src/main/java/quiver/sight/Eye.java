package quiver.sight;

import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Prefetcher;

/** What one thread needs to cast and read views. */
final class Eye {
    final FieldOfView fieldOfView;

    // Short views have a set of their own exact size, which makes copying one a single move.
    private final TileSet shortView = new TileSet();
    private final TileSet longView = new TileSet();

    final int[] batch = new int[Prefetcher.BATCH];

    /** Keeps the JIT from dropping the reads. */
    long prefetched;

    long viewsComputed;

    Eye(Terrain terrain) {
        fieldOfView = new FieldOfView(terrain);
        fieldOfView.makeRoomIn(shortView, ShortSight.MAX_RADIUS);
    }

    void makeRoom(int reach) {
        fieldOfView.makeRoom(reach);
        fieldOfView.makeRoomIn(longView, reach);
    }

    /** Scratch space for a view of this reach. */
    TileSet setFor(int reach) {
        return reach <= ShortSight.MAX_RADIUS ? shortView : longView;
    }

    /** Replaces the set with the view from a {@link Tile}, or from none, and returns it. */
    TileSet cast(int tile, int reach, TileSet into) {
        if (tile == Tile.NONE) {
            into.clear();
        } else {
            fieldOfView.cast(Tile.x(tile), Tile.y(tile), reach, into);
        }
        return into;
    }
}
