package quiver.index;

import quiver.schema.ColumnValue;
import quiver.schema.SystemMarker;
import quiver.world.Prefab;

/**
 * Marks, for aspects, the entities whose {@linkplain TileIndex#size size} is more than one tile, on the map or off it.
 *
 * <p>Its table in the schema is {@code Sizes}. A game can write {@code size}.
 */
public final class Large extends SystemMarker {
    static final String COLUMN = "size";

    public Large() {
        super("Use TileIndex.setSize(), or a prefab with Large.withSize().");
    }

    /** For a prefab whose entities cover a square with this many tiles a side. */
    public static ColumnValue withSize(int size) {
        Sizes.check(size);
        return new ColumnValue(Large.class, COLUMN, size);
    }

    /** The size that a prefab grants, or 1 if it grants none. */
    public static int sizeOf(Prefab prefab) {
        Number size = prefab.valueOf(Large.class, COLUMN);
        return size == null ? 1 : size.intValue();
    }
}
