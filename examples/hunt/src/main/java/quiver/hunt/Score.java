package quiver.hunt;

import quiver.projectiles.Landing;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/** Running totals. Nothing in the game depends on them. */
final class Score implements WorldService {
    long moves;
    long arrowsFired;
    long arrowsBroken;
    long arrowsDropped;
    long arrowsPickedUp;
    long deaths;

    @Override
    public void attach(QuiverWorld world) {
        world.events(Footstep.class).subscribe(footstep -> moves++);
        world.events(Report.class).subscribe(report -> arrowsFired += report.deed == Deed.SHOT ? 1 : 0);
        world.events(Death.class).subscribe(death -> deaths++);
        world.events(Landing.class).subscribe(landing -> {
            if (landing.broke) {
                arrowsBroken++;
            } else {
                arrowsDropped++;
            }
        });
    }
}
