package quiver.sight;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.BitLayer;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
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
 * <p>The viewer's own tile is visible and never blocks. Tiles off the map block, and are never visible.
 *
 * <p>Time follows what is seen, not the map. It allocates only for a radius greater than any before. It remembers no
 * views, which {@link Viewers} does. Each thread needs its own.
 */
public final class FieldOfView {
    /** The radius that reaches every tile. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** Further than any two tiles of any map are apart, in any {@link Range}. */
    private static final int FARTHEST = 2 * Tile.MAX_SIDE;

    private final Terrain terrain;
    private final BitLayer bare;
    private final @Nullable Opacity opacity;
    private final @Nullable Haze haze;
    private final DiagonalGaps gaps;
    private final ShortSight shortSight;
    private final NearField near = new NearField();
    private final Sweep northAndSouth;
    private final Sweep westAndEast;

    /** Casts views that only the terrain blocks. */
    public FieldOfView(Terrain terrain) {
        this(terrain, null, DiagonalGaps.OPEN);
    }

    /** Casts views as viewers have them: smoke, opaque entities and the rule for diagonal gaps count too. */
    public FieldOfView(Opacity opacity) {
        this(opacity.terrain(), opacity, opacity.diagonalGaps());
    }

    private FieldOfView(Terrain terrain, @Nullable Opacity opacity, DiagonalGaps gaps) {
        this.terrain = terrain;
        this.opacity = opacity;
        this.gaps = gaps;
        bare = BitLayer.of(terrain.sightLayer());
        haze = opacity == null ? null : new Haze(opacity);
        shortSight = new ShortSight(terrain);
        northAndSouth = new Sweep(false, terrain.height(), terrain.width(), gaps);
        westAndEast = new Sweep(true, terrain.width(), terrain.height(), gaps);
    }

    /** Replaces {@code view} with the visible tiles whose dx² + dy² is at most radius². Off the map there are none. */
    public void cast(int x, int y, int radius, TileSet view) {
        cast(x, y, radius, Range.CIRCLE, 1, view);
    }

    /** The same for a range of any shape. {@link Cone#narrow} then cuts a view to a cone. */
    public void cast(int x, int y, int radius, Range range, TileSet view) {
        cast(x, y, radius, Objects.requireNonNull(range, "range"), 1, view);
    }

    /** Casts from the centre of a viewer with this many tiles a side, on which only the terrain hinders its sight. */
    void cast(int x, int y, int radius, Range range, int size, TileSet view) {
        int reach = reach(radius);
        if (!terrain.contains(x, y)) {
            view.clear();
        } else if (opacity == null || opacity.isBare()) {
            castOver(bare, x, y, reach, range, 1, view);
        } else {
            castOver(opacity.transparent(), x, y, reach, range, size, view);
            TileSet dimming = opacity.dimmingTiles();
            if (haze != null && dimming != null && opacity.dims(reach)) {
                haze.dim(x, y, reach, range, size, dimming, view);
            }
        }
    }

    private void castOver(BitLayer layer, int x, int y, int reach, Range range, int size, TileSet view) {
        if (reach <= ShortSight.MAX_RADIUS && range == Range.CIRCLE && gaps == DiagonalGaps.OPEN && size == 1) {
            castShort(layer.blocks(), x, y, reach, view);
            return;
        }
        near.read(layer.rows(), x, y);
        if (size > 1) {
            clearBody(x, y, size);
        }
        castFromNearField(layer, x, y, reach, range, view);
    }

    private void clearBody(int x, int y, int size) {
        for (int dy = -((size - 1) / 2); dy <= size / 2; dy++) {
            for (int dx = -((size - 1) / 2); dx <= size / 2; dx++) {
                if (bare.get(x + dx, y + dy)) {
                    near.clear(dx, dy);
                }
            }
        }
    }

    private void castShort(BitBlocks transparent, int x, int y, int reach, TileSet view) {
        if (shortSight.isInland(x, y)) {
            shortSight.castInland(transparent, x, y, reach, view);
        } else {
            clearAround(x, y, reach, view);
            shortSight.addNearEdge(transparent, x, y, reach, view);
        }
    }

    private void castFromNearField(BitLayer layer, int x, int y, int reach, Range range, TileSet view) {
        near.cast(x, y, NearRange.of(range, reach), gaps);
        int blockX = NearField.firstBlock(x);
        int blockY = NearField.firstBlock(y);
        if (reach <= ShortSight.MAX_RADIUS || !isOnMap(blockX, blockY)) {
            clearAround(x, y, reach, view);
            addOnMap(blockX, blockY, view);
        } else {
            if (reach > Shadows.DEPTH) {
                clearAround(x, y, reach, view);
            }
            view.setBlocks(blockX, blockY, NearField.SPAN, NearField.SPAN, near.blocks, 0);
        }
        if (reach > Shadows.DEPTH) {
            castBeyond(layer, x, y, reach, range, view);
        }
    }

    private void addOnMap(int firstX, int firstY, TileSet view) {
        for (int i = 0; i < near.blocks.length; i++) {
            int blockX = firstX + i % NearField.SPAN;
            int blockY = firstY + i / NearField.SPAN;
            view.addBlock(
                    blockX, blockY, near.blocks[i] & Blocks.onMap(blockX, blockY, terrain.width(), terrain.height()));
        }
    }

    private void castBeyond(BitLayer layer, int x, int y, int reach, Range range, TileSet view) {
        northAndSouth.open(y, x, reach, range);
        northAndSouth.cast(layer.rows(), -1, near.northWest.steepFans, near.northEast.steepFans, view);
        northAndSouth.cast(layer.rows(), 1, near.southWest.steepFans, near.southEast.steepFans, view);
        westAndEast.open(x, y, reach, range);
        westAndEast.cast(layer.columns(), -1, near.northWest.shallowFans, near.southWest.shallowFans, view);
        westAndEast.cast(layer.columns(), 1, near.northEast.shallowFans, near.southEast.shallowFans, view);
    }

    /** Whether a near field that starts at this block lies wholly on the map. */
    private boolean isOnMap(int blockX, int blockY) {
        return (blockX | blockY) >= 0
                && blockX + NearField.SPAN <= Blocks.of(terrain.width())
                && blockY + NearField.SPAN <= Blocks.of(terrain.height());
    }

    private void clearAround(int x, int y, int reach, TileSet view) {
        int wide = blocksWide(reach);
        int high = blocksHigh(reach);
        int margin = Math.max(reach, ShortSight.MAX_RADIUS);
        view.clearToCover(
                firstBlock(x - margin, wide, terrain.width()),
                firstBlock(y - margin, high, terrain.height()),
                wide,
                high);
    }

    /** Allocates now what a cast of this reach would. */
    void makeRoom(int reach) {
        northAndSouth.makeRoom(reach);
        westAndEast.makeRoom(reach);
    }

    /** Empties a set. Sized by the reach and not by one view, it does not grow again on the first step into the open. */
    void makeRoomIn(TileSet view, int reach) {
        view.clearToCover(0, 0, blocksWide(reach), blocksHigh(reach));
    }

    /** A radius that sees the same on any map, and whose square fits an int. */
    static int reach(int radius) {
        checkRadius(radius);
        return Math.min(radius, FARTHEST);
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
