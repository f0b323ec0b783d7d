package quiver.paths;

import org.jspecify.annotations.Nullable;
import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.BitLayer;
import quiver.tiles.Tile;

/**
 * The tiles at which a jump stops although no wall ends there, called <i>edges</i>. They are the passable tiles that have a
 * passable neighbour of another cost, and the entrances of portals.
 */
final class JumpStops {
    final BitLayer tiles;

    private final TileCosts costs;
    private final @Nullable Portals portals;
    private final int width;
    private final int height;

    JumpStops(WalkMap map) {
        costs = map.costs();
        portals = map.portals;
        width = map.terrain().width();
        height = map.terrain().height();
        tiles = new BitLayer(width, height, map.users);
        recomputeAll();
    }

    boolean isEntrance(int x, int y) {
        return portals != null && portals.leaving.first(Tile.of(x, y)) != PortalList.NONE;
    }

    void tileChanged(int tileX, int tileY) {
        if (costs.isUniform() && tiles.count() == 0 && !isEntrance(tileX, tileY)) {
            return;
        }
        for (int y = Math.max(tileY - 1, 0); y < Math.min(tileY + 2, height); y++) {
            for (int x = Math.max(tileX - 1, 0); x < Math.min(tileX + 2, width); x++) {
                tiles.set(x, y, oneIfEdge(costs.cell(x, y)) != 0 || (isEntrance(x, y) && costs.passable.get(x, y)));
            }
        }
    }

    void recomputeAll() {
        if (!costs.isUniform() || tiles.count() > 0) {
            for (int y = 0; y < height; y += 8) {
                for (int x = 0; x < width; x += 8) {
                    tiles.setBlock(x, y, edgesOfBlock(x, y));
                }
            }
        }
        for (int portal = 0; portals != null && portal < portals.count(); portal++) {
            int entrance = portals.leaving.near(portal);
            tileChanged(Tile.x(entrance), Tile.y(entrance));
        }
    }

    private long edgesOfBlock(int left, int top) {
        long edges = 0;
        BitBlocks passable = costs.passable.blocks();
        for (long rest = passable.get(passable.indexOf(left, top)); rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            edges |= (long) oneIfEdge(costs.cell(left + (bit & 7), top + (bit >> 3))) << bit;
        }
        return edges;
    }

    private int oneIfEdge(int cell) {
        int cost = costs.ofCell(cell);
        long others = costs.around(cell);
        long differing = nonZeroBytes(others ^ cost * 0x0101010101010101L) & nonZeroBytes(others);
        return (int) ((-(differing >>> 1) & -cost) >>> 63);
    }

    /** The top bit of each byte that is not 0. */
    private static long nonZeroBytes(long bytes) {
        long low = 0x7F7F7F7F7F7F7F7FL;
        return ((bytes & low) + low | bytes) & ~low;
    }
}
