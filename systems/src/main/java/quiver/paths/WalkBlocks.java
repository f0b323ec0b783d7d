package quiver.paths;

import quiver.tiles.BitLines;
import quiver.tiles.Blocks;
import quiver.tiles.Terrain;

/** The walkable tiles as {@link Blocks}, numbered in reading order, inside a ring of empty blocks. */
final class WalkBlocks {
    private final int stride;
    private final long[] walkable;

    WalkBlocks(Terrain terrain) {
        stride = Blocks.covering(terrain.width()) + 2;
        walkable = new long[stride * (Blocks.covering(terrain.height()) + 2)];
        BitLines rows = terrain.walkLayer().rows();
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x += 8) {
                walkable[indexOf(x, y)] |= (rows.run(y, x) & 0xFF) << Blocks.bitIndex(0, y);
            }
        }
    }

    int count() {
        return walkable.length;
    }

    /** How far apart the numbers of two blocks in one column are. */
    int stride() {
        return stride;
    }

    /** The number of the block that holds a tile. */
    int indexOf(int x, int y) {
        return (Blocks.of(y) + 1) * stride + Blocks.of(x) + 1;
    }

    long walkable(int block) {
        return walkable[block];
    }

    void flip(int x, int y) {
        walkable[indexOf(x, y)] ^= Blocks.bit(x, y);
    }
}
