package quiver.hunt.play;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.HashMap;
import java.util.Map;
import quiver.hunt.Scenery;
import quiver.hunt.Site;
import quiver.render.TileLayer;
import quiver.render.TileRule;
import quiver.render.atlas.Sprites;
import quiver.render.scene.TerrainRenderer;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Ground;

/** Chooses the sprites of the ground, and of the shores and shadows that lie over it. */
final class Landscape {
    private final Art art;
    private final Terrain terrain;
    private final Map<TerrainType, TileRule> rules = new HashMap<>();

    Landscape(Art art, Terrain terrain) {
        this.art = art;
        this.terrain = terrain;
        vary(Ground.FLOOR.type(), Cells.CAVE_FLOOR, Cells.CAVE_FLOOR_VARIANTS);
        vary(Ground.FLAGSTONES.type(), Cells.FLAGSTONES, Cells.FLAGSTONES_VARIANTS);
        vary(Ground.GRASS.type(), Cells.GRASS, Cells.GRASS_VARIANTS);
        vary(Ground.TREE.type(), Cells.TREE, Cells.TREE_VARIANTS);
        vary(Ground.SAND.type(), Cells.SAND, 1);
        vary(Ground.DIRT.type(), Cells.DIRT, 1);
        vary(Ground.SNOW.type(), Cells.SNOW, 1);
        vary(TerrainType.CLOSED_DOOR, Cells.DOOR_CLOSED, 1);
        vary(TerrainType.OPEN_DOOR, Cells.DOOR_OPEN, 1);
        vary(Site.STAIRS_UP, Cells.STAIRS_UP, 1);
        vary(Site.STAIRS_DOWN, Cells.STAIRS_DOWN, 1);
        rules.put(TerrainType.WATER, (type, x, y) -> art.water);
        rules.put(
                Ground.BRIDGE.type(),
                (type, x, y) ->
                        art.of(Cells.BRIDGE) | (isWater(x, y - 1) || isWater(x, y + 1) ? 0 : Sprites.FLIP_DIAGONAL));
        rules.put(Ground.BRICKS.type(), (type, x, y) -> art.of(isWall(x, y + 1) ? Cells.BRICK_TOP : Cells.BRICK_FACE));
        rules.put(Scenery.COVER, (type, x, y) -> underScenery(x, y));
    }

    TerrainRenderer newRenderer() {
        return new TerrainRenderer(TileLayer.of(terrain, this::ground), TileLayer.of(terrain, this::edges));
    }

    private int ground(TerrainType type, int x, int y) {
        TileRule rule = rules.get(type);
        if (rule != null) {
            return rule.sprite(type, x, y);
        }
        return type.walkable()
                ? variant(Cells.CAVE_FLOOR, Cells.CAVE_FLOOR_VARIANTS, x, y)
                : variant(isWall(x, y + 1) ? Cells.ROCK_TOP : Cells.ROCK_FACE, Cells.ROCK_WALL_VARIANTS, x, y);
    }

    private int edges(TerrainType type, int x, int y) {
        boolean water = type.equals(TerrainType.WATER);
        int sides = !type.transparent()
                ? 0
                : (borders(water, x, y - 1) ? Cells.NORTH_SIDE : 0)
                        | (borders(water, x + 1, y) ? Cells.EAST_SIDE : 0)
                        | (borders(water, x, y + 1) ? Cells.SOUTH_SIDE : 0)
                        | (borders(water, x - 1, y) ? Cells.WEST_SIDE : 0);
        return sides == 0 ? Sprites.NONE : art.of((water ? Cells.SHORE : Cells.WALL_SHADE) + sides);
    }

    private boolean borders(boolean water, int x, int y) {
        return water ? !isWater(x, y) && !terrain.get(x, y).equals(Ground.BRIDGE.type()) : isWall(x, y);
    }

    /** Scenery stands in the open, so the tile beside it tells what it stands on. */
    private int underScenery(int x, int y) {
        TerrainType beside = terrain.get(x - 1, y);
        return ground(beside.walkable() ? beside : TerrainType.FLOOR, x, y);
    }

    private boolean isWater(int x, int y) {
        return terrain.get(x, y).equals(TerrainType.WATER);
    }

    private boolean isWall(int x, int y) {
        return !terrain.carriesSound(x, y) && !terrain.get(x, y).equals(TerrainType.CLOSED_DOOR);
    }

    private void vary(TerrainType varied, int firstCell, int variants) {
        rules.put(varied, (type, x, y) -> variant(firstCell, variants, x, y));
    }

    private int variant(int firstCell, int variants, int x, int y) {
        return art.of(firstCell + Math.floorMod(HashCommon.murmurHash3(Tile.of(x, y)), variants));
    }
}
