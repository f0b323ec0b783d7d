package quiver.worldgen;

import java.util.function.Predicate;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** A level as a {@link Placer} sees it: where one can pass, and which tiles have been given away. */
final class Claims {
    final Terrain terrain;
    final Predicate<TerrainType> passableTypes;

    /** The tiles that something stands on, or that must stay clear. */
    final BitGrid reserved;

    final BitGrid inVaults;

    Claims(Terrain terrain, Predicate<TerrainType> passableTypes) {
        this.terrain = terrain;
        this.passableTypes = passableTypes;
        reserved = new BitGrid(terrain.width(), terrain.height());
        inVaults = new BitGrid(terrain.width(), terrain.height());
    }

    /** Does nothing for {@link Tile#NONE}. */
    void reserve(int tile) {
        if (tile != Tile.NONE) {
            reserved.set(Tile.x(tile), Tile.y(tile));
        }
    }

    boolean isPassable(int x, int y) {
        return terrain.contains(x, y) && passableTypes.test(terrain.get(x, y));
    }

    /** Whether a tile can be passed although it cannot be walked on. */
    boolean isDoor(int x, int y) {
        return !terrain.isWalkable(x, y) && isPassable(x, y);
    }

    boolean isClaimed(int x, int y) {
        return reserved.get(x, y) || inVaults.get(x, y);
    }

    boolean isFree(int x, int y) {
        return terrain.isWalkable(x, y) && !isClaimed(x, y);
    }

    /** Whether a tile is on the map and not on its edge. */
    boolean isInner(int x, int y) {
        return terrain.contains(x - 1, y - 1) && terrain.contains(x + 1, y + 1);
    }
}
