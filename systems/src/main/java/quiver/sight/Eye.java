package quiver.sight;

import quiver.internal.collections.Gather;
import quiver.internal.parallel.SafeToRead;
import quiver.tiles.TileSet;
import quiver.world.Prefetcher;

/** What one thread needs to cast and read views. */
@SafeToRead
final class Eye {
    final FieldOfView fieldOfView;

    // Short and near views have sets of their own exact size, which makes copying one a single move.
    private final TileSet shortView = new TileSet();
    private final TileSet nearView = new TileSet();
    private final TileSet longView = new TileSet();

    /** For a question about one tile, which may be asked while another set is lent out. */
    final TileSet glance = new TileSet();

    final int[] batch = new int[Prefetcher.BATCH];
    final Gather gather = new Gather();

    /** Keeps the JIT from dropping the reads. */
    long prefetched;

    long viewsComputed;

    Eye(Opacity opacity) {
        fieldOfView = new FieldOfView(opacity);
        fieldOfView.makeRoomIn(shortView, ShortSight.MAX_RADIUS);
        fieldOfView.makeRoomIn(nearView, Shadows.DEPTH);
    }

    void makeRoom(int reach) {
        fieldOfView.makeRoom(reach);
        fieldOfView.makeRoomIn(longView, reach);
        fieldOfView.makeRoomIn(glance, reach);
    }

    /** Scratch space for a view of this reach. */
    TileSet setFor(int reach) {
        return reach <= ShortSight.MAX_RADIUS ? shortView : reach <= Shadows.DEPTH ? nearView : longView;
    }
}
