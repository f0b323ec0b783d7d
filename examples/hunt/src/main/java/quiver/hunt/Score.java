package quiver.hunt;

import quiver.events.EventChannel;
import quiver.projectiles.Landing;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/** Running totals. Nothing in the game depends on them. */
@SuppressWarnings("NullAway.Init")
final class Score implements WorldService {
    long moves;
    long arrowsFired;
    long arrowsBroken;
    long arrowsDropped;
    long arrowsPickedUp;
    long deaths;

    private EventChannel<Footstep> footsteps;
    private EventChannel<Report> reports;
    private EventChannel<Death> killings;
    private EventChannel<Landing> landings;

    @Override
    public void attach(QuiverWorld world) {
        footsteps.subscribe(footstep -> moves++);
        reports.subscribe(report -> arrowsFired += report.deed == Deed.SHOT ? 1 : 0);
        killings.subscribe(death -> deaths++);
        landings.subscribe(landing -> {
            if (landing.broke) {
                arrowsBroken++;
            } else {
                arrowsDropped++;
            }
        });
    }
}
