package quiver.turns;

import quiver.schema.ColumnValue;
import quiver.schema.SystemMarker;

/**
 * Marks, for aspects, the actors of the {@link TurnSystem}.
 *
 * <p>Its table in the schema is {@code Actors}. A game can write {@code speed}. The read-only columns are
 * {@code currentSpeed}, {@code energyOwed}, {@code nextTurn}, {@code hasWaited}, {@code freezes},
 * {@code thawedSpeed} and {@code crowdWait}, which is -1 outside the crowd.
 */
public final class Actor extends SystemMarker {
    public Actor() {
        super("Use TurnSystem.add() and remove(), or a prefab with Actor.withSpeed().");
    }

    /** For a prefab whose entities are actors of this speed, with a first turn after those that are due. */
    public static ColumnValue withSpeed(int speed) {
        return new ColumnValue(Actor.class, "speed", speed);
    }
}
