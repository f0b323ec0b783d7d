package quiver.sight;

import quiver.schema.ColumnValue;
import quiver.schema.SystemMarker;

/**
 * Marks, for aspects, the entities that block or dim sight in the {@link SightSystem}.
 *
 * <p>Its table in the schema is {@code Opacities}. A game can write {@code opacity}.
 */
public final class Opaque extends SystemMarker {
    public Opaque() {
        super("Use SightSystem.setOpacity(), or a prefab with Opaque.withOpacity().");
    }

    /** For a prefab whose entities dim sight by this many tiles, or block it with {@link Opacity#SOLID}. */
    public static ColumnValue withOpacity(int amount) {
        return new ColumnValue(Opaque.class, "opacity", amount);
    }
}
