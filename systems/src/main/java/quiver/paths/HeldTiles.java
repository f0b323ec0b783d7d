package quiver.paths;

import java.util.Arrays;
import quiver.internal.tiles.BitBlocks;
import quiver.internal.tiles.Blocks;

/**
 * The walkable tiles that one search must keep off, as {@link Blocks}. The {@link Occupancy} is asked about a whole block
 * when the search first looks at it, so that the search can then work on bits.
 */
final class HeldTiles {
    private final BitBlocks passable;
    private final Target target;
    private final long[] blocks;

    /** One bit for each block that has been asked about. */
    private final long[] known;

    private Occupancy occupancy = Occupancy.NONE;

    HeldTiles(WalkMap map, Target target) {
        this.target = target;
        passable = map.passable().blocks();
        blocks = new long[passable.count()];
        known = new long[passable.count() / Long.SIZE + 1];
    }

    /** Forgets all answers. Call it once the target is aimed. The start counts as free. */
    void askAfresh(Occupancy occupied, int fromX, int fromY) {
        occupancy = occupied;
        Arrays.fill(known, 0);
        blocks[passable.indexOf(fromX, fromY)] = blockAt(fromX, fromY) & ~Blocks.bit(fromX, fromY);
    }

    /** The block of a tile, which may be up to 8 off the map. */
    long blockAt(int x, int y) {
        int block = passable.indexOf(x, y);
        return (known[block >> 6] >>> block & 1) != 0 ? blocks[block] : ask(block, Blocks.of(x), Blocks.of(y));
    }

    /** Those of the 3x3 square around a tile, as a set of {@link Directions}. */
    int around(int x, int y) {
        if (Blocks.of(x - 1) == Blocks.of(x + 1) && Blocks.of(y - 1) == Blocks.of(y + 1)) {
            long square = blockAt(x, y) >>> Blocks.bitIndex(x - 1, y - 1);
            return Directions.ofRows(square, square >>> 8, square >>> 16);
        }
        return Directions.ofRows(threeFrom(x - 1, y - 1), threeFrom(x - 1, y), threeFrom(x - 1, y + 1));
    }

    /** The 8 tiles of a row that lie in the block of x, as the lowest bits. */
    int inRow(int x, int y) {
        return (int) (blockAt(x, y) >>> Blocks.bitIndex(0, y)) & 0xFF;
    }

    int inColumn(int x, int y) {
        // The product gathers the first bit of each byte in its top byte.
        long column = blockAt(x, y) >>> (x & 7) & 0x0101010101010101L;
        return (int) ((column * 0x0102040810204080L) >>> 56);
    }

    private int threeFrom(int x, int y) {
        return (inRow(x, y) | inRow(x + 2, y) << 8) >>> (x & 7);
    }

    private long ask(int block, int blockX, int blockY) {
        long held = 0;
        for (long rest = passable.get(block); rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            held |= (occupancy.isOccupied(Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit)) ? 1L : 0L) << bit;
        }
        for (long rest = target.mayBeOccupied() ? held : 0; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            held &= ~((target.contains(Blocks.tileX(blockX, bit), Blocks.tileY(blockY, bit)) ? 1L : 0L) << bit);
        }
        blocks[block] = held;
        known[block >> 6] |= 1L << block;
        return held;
    }
}
