package quiver.sight;

import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Terrain;
import quiver.tiles.TileSet;

/**
 * Casts views of a small radius with no branch that depends on the terrain. The four corners of the view are each read
 * as one block, mirrored to put the viewer at its top left, and given to {@link Rays}.
 */
final class ShortSight {
    static final int MAX_RADIUS = 8;

    /** How many blocks a view spans each way. */
    static final int SPAN = 3;

    private static final long FIRST_ROW = 0xFF;
    private static final long FIRST_COLUMN = 0x0101010101010101L;
    private static final long VIEWER = 1;

    private final int width;
    private final int height;
    private final long[] around = new long[SPAN * SPAN];

    ShortSight(Terrain terrain) {
        width = terrain.width();
        height = terrain.height();
    }

    /** Whether all the blocks around a tile lie wholly on the map. */
    boolean isInland(int x, int y) {
        return x >= 8 && y >= 8 && (x | 7) + 8 < width && (y | 7) + 8 < height;
    }

    /** Replaces the set with the view from an inland tile. */
    void castInland(BitBlocks transparent, int x, int y, int radius, TileSet view) {
        cast(transparent, x, y, radius);
        view.setBlocks(Blocks.of(x) - 1, Blocks.of(y) - 1, SPAN, SPAN, around, 0);
    }

    /** Adds the view from any tile of the map. */
    void addNearEdge(BitBlocks transparent, int x, int y, int radius, TileSet view) {
        cast(transparent, x, y, radius);
        for (int i = 0; i < around.length; i++) {
            int blockX = Blocks.of(x) - 1 + i % SPAN;
            int blockY = Blocks.of(y) - 1 + i / SPAN;
            view.addBlock(blockX, blockY, around[i] & Blocks.onMap(blockX, blockY, width, height));
        }
    }

    private void cast(BitBlocks transparent, int x, int y, int radius) {
        int middle = transparent.indexOf(x, y);
        int above = middle - transparent.stride();
        int below = middle + transparent.stride();
        int right = 7 - (x & 7);
        int down = 7 - (y & 7);
        long west = opaque(transparent, middle, right);
        long east = opaque(transparent, middle + 1, right + 1);
        long northWest = Blocks.mirrored(Long.reverseBytes(slidDown(opaque(transparent, above, right), west, down)));
        long northEast = Long.reverseBytes(slidDown(opaque(transparent, above + 1, right + 1), east, down));
        long southWest = Blocks.mirrored(slidDown(west, opaque(transparent, below, right), down + 1));
        long southEast = slidDown(east, opaque(transparent, below + 1, right + 1), down + 1);

        align(
                x,
                y,
                Long.reverseBytes(Blocks.mirrored(Rays.visible(northWest, radius) | VIEWER)),
                Long.reverseBytes(withoutFirstColumn(Rays.visible(northEast, radius))),
                Blocks.mirrored(Rays.visible(southWest, radius)) >>> 8,
                withoutFirstColumn(Rays.visible(southEast, radius)) >>> 8);
        if (radius == MAX_RADIUS) {
            // The disc's four tips lie just outside the corners, and each has the viewer's place in its own block.
            long tip = Blocks.bit(x, y);
            around[1] |= tip & allIfClear(northWest & FIRST_COLUMN);
            around[3] |= tip & allIfClear(northWest & FIRST_ROW);
            around[5] |= tip & allIfClear(southEast & FIRST_ROW);
            around[7] |= tip & allIfClear(southEast & FIRST_COLUMN);
        }
    }

    private static long opaque(BitBlocks transparent, int block, int right) {
        return ~slidRight(transparent.get(block - 1), transparent.get(block), right);
    }

    /** Takes the 16x16 tiles from x - 7, y - 7 and shifts them onto the map's own blocks. */
    private void align(int x, int y, long topLeft, long topRight, long bottomLeft, long bottomRight) {
        int right = (x & 7) + 1;
        int down = (y & 7) + 1;
        alignColumn(0, down, slidRight(0, topLeft, right), slidRight(0, bottomLeft, right));
        alignColumn(1, down, slidRight(topLeft, topRight, right), slidRight(bottomLeft, bottomRight, right));
        alignColumn(2, down, slidRight(topRight, 0, right), slidRight(bottomRight, 0, right));
    }

    private void alignColumn(int column, int down, long top, long bottom) {
        around[column] = slidDown(0, top, down);
        around[column + SPAN] = slidDown(top, bottom, down);
        around[column + 2 * SPAN] = slidDown(bottom, 0, down);
    }

    /** A block after its tiles and those of its left neighbour have moved right by 0 to 8. */
    private static long slidRight(long neighbour, long block, int tiles) {
        long vacated = ((1L << tiles) - 1) * FIRST_COLUMN;
        return (block << tiles & ~vacated) | (neighbour >>> (8 - tiles) & vacated);
    }

    /** The same downwards. It shifts in halves, since Java takes a shift by 64 as one by 0. */
    private static long slidDown(long neighbour, long block, int tiles) {
        int half = 4 * tiles;
        return block << half << half | neighbour >>> (32 - half) >>> (32 - half);
    }

    private static long withoutFirstColumn(long block) {
        return (block & ~FIRST_COLUMN) >>> 1;
    }

    private static long allIfClear(long opaque) {
        return ((opaque & ~VIEWER) - 1) >> 63;
    }
}
