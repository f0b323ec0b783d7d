package quiver.index;

import quiver.schema.SystemMarker;

/**
 * Marks, for aspects, the entities that are on a tile of the {@link TileIndex}.
 *
 * <p>Its table in the schema is {@code Places}. A game can write {@code tile}.
 */
public final class OnMap extends SystemMarker {
    public OnMap() {
        super("Use TileIndex.move() and lift().");
    }
}
