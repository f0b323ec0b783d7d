package quiver.sight;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainListener;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** Keeps a {@link LightMap} in step with its terrain, with a source on each tile of a type that gives light. */
final class TileLights implements TerrainListener {
    private final Terrain terrain;
    private final LightMap map;
    private final Map<TerrainType, Light> lightByType = new HashMap<>();
    private final @Nullable Light[] lightByIndex = new Light[Terrain.MAX_TYPES];
    private final TileNumbers sourceByTile = new TileNumbers();

    TileLights(Terrain terrain, LightMap map) {
        this.terrain = terrain;
        this.map = map;
        terrain.addWeakListener(this);
    }

    void set(TerrainType type, @Nullable Light light) {
        lightByType.compute(type, (same, before) -> light);
        scan();
    }

    @Override
    public void tileChanged(int x, int y, TerrainType before, TerrainType after) {
        if (before.transparent() != after.transparent()) {
            map.tileChanged(x, y);
        }
        if (!lightByType.isEmpty()) {
            put(x, y, lightByType.get(after));
        }
    }

    @Override
    public void terrainReplaced() {
        map.allChanged();
        if (!lightByType.isEmpty()) {
            scan();
        }
    }

    private void scan() {
        for (int i = 0; i < terrain.palette().size(); i++) {
            lightByIndex[i] = lightByType.get(terrain.palette().get(i));
        }
        for (int source = 0; source < map.sources.limit(); source++) {
            int tile = map.sources.get(source, LightSources.TILE);
            if (sourceByTile.get(tile) == source) {
                put(Tile.x(tile), Tile.y(tile), null);
            }
        }
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                Light light = lightByIndex[terrain.paletteIndex(x, y)];
                if (light != null) {
                    put(x, y, light);
                }
            }
        }
    }

    private void put(int x, int y, @Nullable Light light) {
        int before = sourceByTile.remove(Tile.of(x, y));
        if (before != TileNumbers.NONE) {
            map.remove(before);
        }
        if (light != null) {
            int source = map.add(light.colour(), light.radius(), light.falloff(), light.flicker());
            map.move(source, Tile.of(x, y), 1);
            sourceByTile.put(Tile.of(x, y), source);
        }
    }
}
