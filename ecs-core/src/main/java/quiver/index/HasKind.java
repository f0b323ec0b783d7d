package quiver.index;

import quiver.schema.ColumnValue;
import quiver.schema.SystemMarker;

/** Marks, for aspects, the entities that have a kind in the {@link TileIndex}, on the map or off it. */
public final class HasKind extends SystemMarker {
    public HasKind() {
        super("Use TileIndex.place() and remove(), or a prefab with HasKind.of().");
    }

    /** For a prefab whose entities have this kind. They start off the map. */
    public static ColumnValue of(long kind) {
        Kinds.indexOf(kind);
        return new ColumnValue(HasKind.class, "kind", kind);
    }
}
