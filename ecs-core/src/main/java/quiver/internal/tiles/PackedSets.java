package quiver.internal.tiles;

import quiver.tiles.Tile;
import quiver.tiles.TileSet;

/**
 * Stores a set of map tiles as one long for its box and one for each block in the box, so that many sets can share an
 * array. A single 0 is the empty set.
 */
public final class PackedSets {
    private static final long EMPTY_BOX = 0;

    private PackedSets() {}

    public static void pack(TileSet set, long[] packed, int offset) {
        if (set.minBlockY() > set.maxBlockY()) {
            packed[offset] = EMPTY_BOX;
            return;
        }
        int corner = Tile.of(set.minBlockX(), set.minBlockY());
        if (corner == Tile.NONE) {
            throw new IllegalStateException(
                    "Only a set of map tiles can be packed, and this one reaches off every map.");
        }
        int size = Tile.of(set.maxBlockX() - set.minBlockX() + 1, set.maxBlockY() - set.minBlockY() + 1);
        packed[offset] = (long) corner << Integer.SIZE | size;
        set.getBlocks(packed, offset + 1);
    }

    /** Replaces a set with a packed one. */
    public static void unpack(long[] packed, int offset, TileSet into) {
        long box = packed[offset];
        if (box == EMPTY_BOX) {
            into.clear();
            return;
        }
        int corner = (int) (box >>> Integer.SIZE);
        into.setBlocks(Tile.x(corner), Tile.y(corner), Tile.x((int) box), Tile.y((int) box), packed, offset + 1);
    }

    /** Whether a packed set holds this tile, without unpacking it. */
    public static boolean contains(long[] packed, int offset, int x, int y) {
        long box = packed[offset];
        int corner = (int) (box >>> Integer.SIZE);
        int column = Blocks.of(x) - Tile.x(corner);
        int row = Blocks.of(y) - Tile.y(corner);
        int wide = Tile.x((int) box);
        return Tile.isOnMap(column, row, wide, Tile.y((int) box))
                && (packed[offset + 1 + row * wide + column] & Blocks.bit(x, y)) != 0;
    }
}
