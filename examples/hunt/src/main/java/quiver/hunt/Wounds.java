package quiver.hunt;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.events.EventChannel;
import quiver.projectiles.Landing;
import quiver.world.QuiverSystem;

/** Arrows hurt the hunters that they strike, and those with no health left die. The hero is not a hunter. */
@SuppressWarnings("NullAway.Init")
final class Wounds extends QuiverSystem {
    private final IntArrayList struck;
    private Hunters hunters;
    private EventChannel<Landing> landings;
    private EventChannel<Death> deaths;

    Wounds(int mostInFlight) {
        struck = new IntArrayList(mostInFlight);
    }

    @Override
    protected void initialize() {
        // A channel makes its event on first use, and that should not be in a frame.
        deaths.obtain();
        landings.subscribe(landing -> {
            if (landing.cause == Landing.Cause.ENTITY) {
                struck.add(landing.struck);
            }
        });
    }

    @Override
    protected void processSystem() {
        for (int i = 0; i < struck.size(); i++) {
            int victim = struck.getInt(i);
            if (hunters.has(victim) && --hunters.health[hunters.row(victim)] <= 0) {
                Death death = deaths.obtain();
                death.hunter = victim;
                deaths.publish(death);
                // Its tile, sight, turns and pending actions all go with it.
                world.delete(victim);
            }
        }
        struck.clear();
    }
}
