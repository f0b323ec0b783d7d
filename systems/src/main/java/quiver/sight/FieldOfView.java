package quiver.sight;

import quiver.internal.tiles.Blocks;
import quiver.tiles.Terrain;
import quiver.tiles.TileSet;

/**
 * Finds the tiles that can be seen from a tile, by Albert Ford's symmetric shadowcasting: of two transparent tiles,
 * either each sees the other or neither does.
 *
 * <pre>{@code
 * TileSet view = new TileSet();
 * new FieldOfView(terrain).cast(x, y, 8, view);
 * }</pre>
 *
 * <p>Time follows what is seen, not the map. It allocates only for a radius greater than any before. It remembers no
 * views, which {@link Viewers} does. Each thread needs its own.
 */
public final class FieldOfView {
    /** The radius that reaches every tile. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    private final Terrain terrain;
    private final ShortSight shortSight;
    private final Sweep northAndSouth;
    private final Sweep westAndEast;

    public FieldOfView(Terrain terrain) {
        this.terrain = terrain;
        shortSight = new ShortSight(terrain);
        LitLines lit = new LitLines();
        northAndSouth = new Sweep(terrain, false, lit);
        westAndEast = new Sweep(terrain, true, lit);
    }

    /** Replaces {@code view} with the visible tiles whose dx² + dy² is at most radius². Off the map there are none. */
    public void cast(int x, int y, int radius, TileSet view) {
        int reach = reach(radius);
        if (!terrain.contains(x, y)) {
            view.clear();
            return;
        }
        if (reach <= ShortSight.MAX_RADIUS && shortSight.isInland(x, y)) {
            shortSight.castInland(x, y, reach, view);
            return;
        }
        int wide = blocksWide(reach);
        int high = blocksHigh(reach);
        int margin = Math.max(reach, ShortSight.MAX_RADIUS);
        view.clearToCover(
                firstBlock(x - margin, wide, terrain.width()),
                firstBlock(y - margin, high, terrain.height()),
                wide,
                high);
        if (reach <= ShortSight.MAX_RADIUS) {
            shortSight.addNearEdge(x, y, reach, view);
            return;
        }
        northAndSouth.cast(y, x, reach, view);
        westAndEast.cast(x, y, reach, view);
    }

    /** Allocates now what a cast of this reach would. */
    void makeRoom(int reach) {
        if (reach > ShortSight.MAX_RADIUS) {
            northAndSouth.makeRoom(reach);
            westAndEast.makeRoom(reach);
        }
    }

    /** Empties a set. Sized by the reach and not by one view, it does not grow again on the first step into the open. */
    void makeRoomIn(TileSet view, int reach) {
        view.clearToCover(0, 0, blocksWide(reach), blocksHigh(reach));
    }

    /** A radius that sees the same on this map, and whose square fits an int. */
    int reach(int radius) {
        checkRadius(radius);
        return Math.min(radius, terrain.width() + terrain.height());
    }

    /** The most blocks that a view can span, wherever its viewer stands. */
    int blocksWide(int reach) {
        return blocksAcross(reach, terrain.width());
    }

    int blocksHigh(int reach) {
        return blocksAcross(reach, terrain.height());
    }

    /** Keeps a window on the map, so that a set as large as the map never has its window moved. */
    private static int firstBlock(int firstTile, int blocks, int side) {
        return Math.min(Blocks.of(Math.max(firstTile, 0)), Blocks.covering(side) - blocks);
    }

    private static int blocksAcross(int reach, int side) {
        return Math.min(Math.max(Blocks.covering(2 * reach) + 1, ShortSight.SPAN), Blocks.covering(side));
    }

    static void checkRadius(int radius) {
        if (radius < 0) {
            throw new IllegalArgumentException("A sight radius must be 0 or more, not " + radius + ".");
        }
    }
}
