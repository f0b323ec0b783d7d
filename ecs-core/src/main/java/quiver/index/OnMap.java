package quiver.index;

import quiver.schema.SystemMarker;

/** Marks, for aspects, the entities that are on a tile of the {@link TileIndex}. */
public final class OnMap extends SystemMarker {
    public OnMap() {
        super("Use TileIndex.move() and lift().");
    }
}
