package quiver.sight;

import quiver.schema.ColumnValue;
import quiver.schema.SystemMarker;

/** Marks, for aspects, the entities whose sight needs the world's {@link Lights}. */
public final class NeedsLight extends SystemMarker {
    public NeedsLight() {
        super("Use Lights.setNeedsLight() and setSeesInDark(), or a prefab with NeedsLight.beyond().");
    }

    /** For a prefab whose entities see only lit tiles beyond this radius. See {@link Lights#setNeedsLight}. */
    public static ColumnValue beyond(int radius) {
        return new ColumnValue(NeedsLight.class, "beyond", radius);
    }
}
