package quiver.sight;

import quiver.schema.ColumnValue;
import quiver.schema.SystemMarker;

/** Marks, for aspects, the entities that have sight in the {@link SightSystem}. */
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
