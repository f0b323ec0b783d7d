package quiver.hunt;

import quiver.projectiles.Landing;
import quiver.state.Saved;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/** Keeps the arrows on the ground to a fixed number, by removing the oldest. */
final class Litter implements WorldService {
    /** Handles, not ids: an arrow that has been picked up leaves a dead handle, while its id goes to something else. */
    @Saved
    private final long[] latestArrows;

    @Saved
    private int oldest;

    Litter(int mostArrows) {
        latestArrows = new long[mostArrows];
    }

    @Override
    public void attach(QuiverWorld world) {
        world.events(Landing.class).subscribe(landing -> {
            if (!landing.broke) {
                replaceOldest(world, landing.projectile);
            }
        });
    }

    private void replaceOldest(QuiverWorld world, int arrow) {
        if (world.resolve(latestArrows[oldest]) != QuiverWorld.NO_ENTITY) {
            world.despawn(latestArrows[oldest]);
        }
        latestArrows[oldest] = world.handle(arrow);
        oldest = (oldest + 1) % latestArrows.length;
    }
}
