package quiver.hunt;

/**
 * How much has happened in a game.
 *
 * @param views fields of view cast
 * @param actionsFired on all of the queue's clocks: turns, steps of arrows, respawns and fletching
 */
public record Counters(
        long moves,
        long views,
        long arrowsFired,
        long arrowsBroken,
        long arrowsDropped,
        long arrowsPickedUp,
        long deaths,
        long actionsFired) {
    Counters plus(Counters other) {
        return new Counters(
                moves + other.moves,
                views + other.views,
                arrowsFired + other.arrowsFired,
                arrowsBroken + other.arrowsBroken,
                arrowsDropped + other.arrowsDropped,
                arrowsPickedUp + other.arrowsPickedUp,
                deaths + other.deaths,
                actionsFired + other.actionsFired);
    }

    /** What happened after an earlier reading. */
    public Counters since(Counters earlier) {
        return new Counters(
                moves - earlier.moves,
                views - earlier.views,
                arrowsFired - earlier.arrowsFired,
                arrowsBroken - earlier.arrowsBroken,
                arrowsDropped - earlier.arrowsDropped,
                arrowsPickedUp - earlier.arrowsPickedUp,
                deaths - earlier.deaths,
                actionsFired - earlier.actionsFired);
    }
}
