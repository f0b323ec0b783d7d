package quiver.internal.tiles;

import quiver.internal.collections.Gather;
import quiver.tiles.Tile;

/**
 * One bit per tile, stored as {@link Blocks}, so that a neighbourhood is a few loads. Blocks are numbered in reading
 * order, and a ring of empty ones surrounds the map.
 */
public final class BitBlocks {
    private final int stride;
    private final long[] blocks;

    BitBlocks(int width, int height) {
        stride = Blocks.covering(width) + 2;
        blocks = new long[stride * (Blocks.covering(height) + 2)];
    }

    public int count() {
        return blocks.length;
    }

    /** How far apart the numbers of two blocks in one column are. */
    public int stride() {
        return stride;
    }

    /** The number of the block that holds a tile, which may be up to 8 off the map. */
    public int indexOf(int x, int y) {
        return (Blocks.of(y) + 1) * stride + Blocks.of(x) + 1;
    }

    public long get(int block) {
        return blocks[block];
    }

    /** One tile as 0 or 1. It may be up to 8 off the map. */
    public int bit(int x, int y) {
        return (int) (blocks[indexOf(x, y)] >>> Blocks.bitIndex(x, y)) & 1;
    }

    /** Reads the blocks of a gather's tiles, which are on the map. */
    public long prefetch(Gather gather, int count) {
        for (int i = 0; i < count; i++) {
            gather.indexes[i] = indexOf(Tile.x(gather.tiles[i]), Tile.y(gather.tiles[i]));
        }
        return gather.read(blocks, count);
    }

    /** The same for the blocks around theirs. */
    public long prefetchAround(Gather gather, int count) {
        for (int i = 0; i < count; i++) {
            gather.setAround(i, indexOf(Tile.x(gather.tiles[i]), Tile.y(gather.tiles[i])), stride);
        }
        return gather.read(blocks, Gather.AROUND * count);
    }

    void set(int block, long tiles) {
        blocks[block] = tiles;
    }

    void flip(int x, int y) {
        blocks[indexOf(x, y)] ^= Blocks.bit(x, y);
    }
}
