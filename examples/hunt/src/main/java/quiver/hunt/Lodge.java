package quiver.hunt;

import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Ground;

/** The hut in which an overworld's stairs go down. It stands by water if it can, and the hero starts at its door. */
final class Lodge {
    // The walls stand inside this yard, so that they cut no way off.
    private static final int YARD_WIDTH = 8;
    private static final int YARD_HEIGHT = 9;
    private static final int FRONT_WALL = 5;

    private static final int DOOR_COLUMN = 3;
    private static final int SEARCH_RADIUS = 48;
    private static final int OUTLOOK = 4;
    private static final int ENOUGH = 25;
    private static final int BRIDGE_WORTH = 20;

    private Lodge() {}

    /** Builds it near a tile, and returns the {@link Tile} before its door, or {@link Tile#NONE} if there is no room. */
    static int buildNear(Terrain terrain, int near) {
        int best = Tile.NONE;
        int mostCharm = -1;
        for (int top = Tile.y(near) - SEARCH_RADIUS; top <= Tile.y(near) + SEARCH_RADIUS; top += 2) {
            for (int left = Tile.x(near) - SEARCH_RADIUS; left <= Tile.x(near) + SEARCH_RADIUS; left += 2) {
                int charm = fits(terrain, left, top) ? charmOf(terrain, left, top) : -1;
                if (charm > mostCharm) {
                    mostCharm = charm;
                    best = Tile.of(left, top);
                }
            }
        }
        if (best == Tile.NONE) {
            return Tile.NONE;
        }
        build(terrain, Tile.x(best), Tile.y(best));
        return Tile.of(Tile.x(best) + DOOR_COLUMN, Tile.y(best) + YARD_HEIGHT - 1);
    }

    /** Trees can be felled, so long as the yard touches the rest of the land. */
    private static boolean fits(Terrain terrain, int left, int top) {
        for (int y = top; y < top + YARD_HEIGHT; y++) {
            for (int x = left; x < left + YARD_WIDTH; x++) {
                if (!terrain.isWalkable(x, y) && !terrain.get(x, y).equals(TerrainType.TREE)) {
                    return false;
                }
            }
        }
        return terrain.isWalkable(left + DOOR_COLUMN, top + YARD_HEIGHT - 1);
    }

    /** Counts what is in sight of the door: water and grass up to a point, and a bridge. */
    private static int charmOf(Terrain terrain, int left, int top) {
        int water = 0;
        int grass = 0;
        int bridge = 0;
        for (int y = top + YARD_HEIGHT - 2; y < top + YARD_HEIGHT + OUTLOOK + 1; y++) {
            for (int x = left - OUTLOOK; x < left + YARD_WIDTH + OUTLOOK; x++) {
                water += terrain.get(x, y).equals(TerrainType.WATER) ? 1 : 0;
                grass += terrain.get(x, y).equals(Ground.GRASS.type()) ? 1 : 0;
                bridge |= terrain.get(x, y).equals(Ground.BRIDGE.type()) ? BRIDGE_WORTH : 0;
            }
        }
        return Math.min(water, ENOUGH) + Math.min(grass, 2 * ENOUGH) + bridge;
    }

    private static void build(Terrain terrain, int left, int top) {
        for (int y = 0; y < YARD_HEIGHT; y++) {
            for (int x = 0; x < YARD_WIDTH; x++) {
                int inwards = Math.min(Math.min(x, YARD_WIDTH - 1 - x), Math.min(y, FRONT_WALL + 1 - y));
                if (inwards > 0 || !terrain.isWalkable(left + x, top + y)) {
                    Ground ground = inwards <= 0 ? Ground.GRASS : inwards == 1 ? Ground.BRICKS : Ground.FLAGSTONES;
                    terrain.set(left + x, top + y, ground.type());
                }
            }
        }
        terrain.set(left + DOOR_COLUMN, top + FRONT_WALL, TerrainType.CLOSED_DOOR);
        terrain.set(left + YARD_WIDTH - 3, top + 2, Site.STAIRS_DOWN);
    }
}
