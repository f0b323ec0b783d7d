package quiver.sight;

import quiver.schema.ColumnValue;
import quiver.schema.SystemMarker;

/**
 * Marks, for aspects, the entities that have sight in the {@link SightSystem}.
 *
 * <p>Its table in the schema is {@code Viewers}. A game can write {@code radius}, {@code range} (0 for a circle, 1 for
 * a square, 2 for a diamond) and {@code cone}. The read-only columns are {@code facing} and {@code filtered}.
 */
public final class Sighted extends SystemMarker {
    public Sighted() {
        super("Use SightSystem.add() and remove(), or a prefab with Sighted.withRadius().");
    }

    /** For a prefab whose entities have sight of this radius: 0 or more, or {@link FieldOfView#UNLIMITED}. */
    public static ColumnValue withRadius(int radius) {
        return new ColumnValue(Sighted.class, "radius", radius);
    }

    /** For a prefab whose entities measure their radius in this way. */
    public static ColumnValue withRange(Range range) {
        return new ColumnValue(Sighted.class, "range", range.number);
    }

    /** For a prefab whose entities see a cone of 1 to 360 degrees. */
    public static ColumnValue withCone(int degrees) {
        return new ColumnValue(Sighted.class, "cone", degrees);
    }
}
