package quiver.index;

import quiver.schema.ColumnValue;
import quiver.schema.SystemMarker;
import quiver.world.Prefab;

/**
 * Marks, for aspects, the entities that have a kind in the {@link TileIndex}, on the map or off it.
 *
 * <p>Its table in the schema is {@code Kinds}. A game can write {@code kind}.
 */
public final class HasKind extends SystemMarker {
    private static final String COLUMN = "kind";

    public HasKind() {
        super("Use TileIndex.place() and remove(), or a prefab with HasKind.of().");
    }

    /** For a prefab whose entities have this kind. They start off the map. */
    public static ColumnValue of(long kind) {
        Kinds.indexOf(kind);
        return new ColumnValue(HasKind.class, COLUMN, kind);
    }

    /** The kind that a prefab grants, or 0 if it grants none. */
    public static long kindOf(Prefab prefab) {
        Number kind = prefab.valueOf(HasKind.class, COLUMN);
        return kind == null ? 0 : kind.longValue();
    }
}
