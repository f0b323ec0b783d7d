package quiver.hunt;

import quiver.events.EventChannel;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;

/** The event of something that a player may want to see, hear or read about. No rule depends on it. */
public final class Report {
    public Deed deed = Deed.SHOT;
    public int entity;

    /** Who did it to the entity, or {@link QuiverWorld#NO_ENTITY}. */
    public int cause;

    /** Where it happened, as a {@link Tile}. */
    public int tile;

    static void publish(EventChannel<Report> reports, Deed deed, int entity, int cause, int tile) {
        Report report = reports.obtain();
        report.deed = deed;
        report.entity = entity;
        report.cause = cause;
        report.tile = tile;
        reports.publish(report);
    }
}
