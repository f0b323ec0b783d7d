package quiver.hunt;

import quiver.events.EventChannel;
import quiver.index.TileIndex;
import quiver.projectiles.Landing;
import quiver.state.Saved;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/** Keeps the arrows on the ground to a fixed number, by removing the oldest. */
@SuppressWarnings("NullAway.Init")
final class Litter implements WorldService {
    /** Handles, not ids: an arrow that has been picked up leaves a dead handle, while its id goes to something else. */
    @Saved
    private final long[] latestArrows;

    @Saved
    private int oldest;

    private QuiverWorld world;
    private TileIndex tiles;
    private EventChannel<Landing> landings;

    Litter(int mostArrows) {
        latestArrows = new long[mostArrows];
    }

    @Override
    public void attach(QuiverWorld world) {
        landings.subscribe(landing -> {
            if (!landing.broke) {
                replaceOldest(landing.projectile);
            }
        });
    }

    private void replaceOldest(int arrow) {
        int old = world.resolve(latestArrows[oldest]);
        // The hero keeps the arrows that he picks up, and may have shot this very one again.
        if (old != arrow && tiles.kind(old) == Things.LYING_ARROW && tiles.isOnMap(old)) {
            world.delete(old);
        }
        latestArrows[oldest] = world.handle(arrow);
        oldest = (oldest + 1) % latestArrows.length;
    }
}
