package quiver.maps;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.prefabs.SpawnPoint;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/**
 * What a map file held.
 *
 * @param start the marked start as a {@link Tile}, or {@link Tile#NONE}
 * @param tiled the colliders, objects and layers of a Tiled map, or null for another format
 * @param spawnPoints where an ASCII map has a symbol that {@linkplain Legend#withSpawn names something}, in reading
 *     order, or {@linkplain TiledLevel#spawnPoints those of a Tiled map}
 */
public record LoadedMap(
        MapFormat format,
        Terrain terrain,
        int start,
        @Nullable TiledLevel tiled,
        List<SpawnPoint> spawnPoints) {
    public LoadedMap {
        spawnPoints = List.copyOf(spawnPoints);
    }

    public LoadedMap(MapFormat format, Terrain terrain, int start, @Nullable TiledLevel tiled) {
        this(format, terrain, start, tiled, List.of());
    }

    public LoadedMap(MapFormat format, Terrain terrain, int start) {
        this(format, terrain, start, null);
    }
}
