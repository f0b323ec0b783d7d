package quiver.hunt;

import java.util.Arrays;
import quiver.projectiles.Landing;
import quiver.state.StateHasher;
import quiver.state.Stateful;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/** Keeps the arrows on the ground to a fixed number, by removing the oldest. */
final class Litter implements WorldService, Stateful {
    /** Handles, not ids: an arrow that has been picked up leaves a dead handle, while its id goes to something else. */
    private final long[] latestArrows;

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

    @Override
    public void hashState(StateHasher hasher) {
        hasher.add(oldest);
        Arrays.stream(latestArrows).forEach(hasher::add);
    }

    private void replaceOldest(QuiverWorld world, int arrow) {
        if (world.resolve(latestArrows[oldest]) != QuiverWorld.NO_ENTITY) {
            world.despawn(latestArrows[oldest]);
        }
        latestArrows[oldest] = world.handle(arrow);
        oldest = (oldest + 1) % latestArrows.length;
    }
}
