package quiver.index;

/**
 * Follows entities as a {@link TileIndex} changes. It is called after the change, and may make further ones. If it
 * throws, the other listeners are notified before the exception is rethrown.
 *
 * <p>A large entity's move is reported once, with its top left tile. A new size counts as a move to the same tile.
 */
public interface PlacementListener {
    /** The entity has been put on a tile, from another tile or from off the map, or has changed its size there. For a
     * large entity, x,y is its top left tile. */
    void placed(int entity, int x, int y);

    /** The entity has left the map: it was lifted, removed, or is being despawned. */
    void lifted(int entity);
}
