package quiver.hunt;

import quiver.events.EventChannel;

/** The event of a creature's arrival on a tile. */
public final class Footstep {
    public int walker;
    public int x;
    public int y;

    static void publish(EventChannel<Footstep> footsteps, int walker, int x, int y) {
        Footstep footstep = footsteps.obtain();
        footstep.walker = walker;
        footstep.x = x;
        footstep.y = y;
        footsteps.publish(footstep);
    }
}
