package quiver.tiled.level;

import quiver.collision.Colliders;
import quiver.tiled.CustomProperties;
import quiver.tiled.MapObject;
import quiver.tiled.ObjectLayer;

/**
 * An object of the map, and where it stands in the level. Immutable.
 *
 * @param x in tiles: the middle of the object
 * @param y in tiles: the middle of a shape, or of the lowest cell of a tile object
 * @param collider its id in the level's colliders, or {@link Colliders#NONE}
 */
public record PlacedObject(MapObject object, ObjectLayer layer, float x, float y, long collider) {
    /** The column that it stands in, which may be off the level. */
    public int tileX() {
        return (int) Math.floor(x);
    }

    public int tileY() {
        return (int) Math.floor(y);
    }

    /** The object's own properties, over those of its template and its tile. */
    public CustomProperties properties() {
        return object.properties();
    }
}
