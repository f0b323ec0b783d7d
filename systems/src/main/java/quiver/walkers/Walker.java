package quiver.walkers;

import quiver.schema.ColumnValue;
import quiver.schema.SystemMarker;

/**
 * Marks, for aspects, the walkers of the {@link WalkerSystem}. Any of its values makes a prefab's entities walkers.
 *
 * <p>Its table in the schema is {@code Walkers}. A game can write {@code rule}, {@code stepMillis} and
 * {@code pushable}. The read-only columns are {@code status}, {@code goal}, {@code target} and {@code waited}.
 */
public final class Walker extends SystemMarker {
    public Walker() {
        super("Use WalkerSystem.add() and remove(), or a prefab with Walker.withStepMillis().");
    }

    /** For walkers that take this long over a step. Without it they step {@linkplain WalkerSystem#ON_CALL on call}. */
    public static ColumnValue withStepMillis(int millis) {
        return new ColumnValue(Walker.class, "stepMillis", millis);
    }

    /** For walkers that use one of the maps given to the system, counting from 0. Without it they use the first. */
    public static ColumnValue withRule(int number) {
        return new ColumnValue(Walker.class, "rule", number);
    }

    /** For walkers that others cannot push. */
    public static ColumnValue unpushable() {
        return new ColumnValue(Walker.class, "pushable", 0);
    }
}
