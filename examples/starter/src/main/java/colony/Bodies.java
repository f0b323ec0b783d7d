package colony;

import quiver.world.Packed;
import quiver.world.Table;

/** A packed table, for the numbers that change on every frame. Each array is a column, with a row for each hauler. */
@SuppressWarnings("NullAway.Init")
final class Bodies extends Table<Bodies.Body> {
    /** Stands for a row in aspects. */
    public static final class Body extends Packed {}

    /** From 0, fresh, to 1, spent. */
    float[] fatigue;
}
