package quiver.maps;

import org.jspecify.annotations.Nullable;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * What a map file held.
 *
 * @param start the marked start as a {@link Tile}, or {@link Tile#NONE}
 * @param tiled the colliders, objects and layers of a Tiled map, or null for another format
 */
public record LoadedMap(
        MapFormat format,
        Terrain terrain,
        int start,
        @Nullable TiledLevel tiled) {
    public LoadedMap(MapFormat format, Terrain terrain, int start) {
        this(format, terrain, start, null);
    }
}
