package quiver.index;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import quiver.internal.collections.Gather;
import quiver.internal.tiles.Blocks;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;

/**
 * What the index keeps for each tile: one int, which alone answers for a tile with one occupant, and for each kind in
 * use one bit that says whether that kind is present.
 *
 * <pre>
 * cell:  | top entity + 1 : 25 | crowded : 1 | its kind : 6 |
 * </pre>
 *
 * Cells lie in {@linkplain quiver.tiles.TileSet#forEach tile set order}. A tile's <i>spot</i>, its place in that order, is 64 times
 * the number of its block plus the number of its bit. So a spot names a cell and a presence bit alike, and the tiles
 * above and below are mostly in the same cache line.
 */
abstract class TileCells {
    static final int NONE = QuiverWorld.NO_ENTITY;
    static final int MAX_ENTITIES = (1 << 25) - 1;
    static final int EMPTY = 0;
    static final int CROWDED = 1 << 6;
    static final int TOP_SHIFT = 7;
    private static final int BLOCK_SHIFT = 6;
    private static final int CELLS_IN_CACHE = 1 << 20;
    private static final long[] NO_BLOCKS = {};

    final int width;
    final int height;

    private final int blocksWide;
    // A spot is the sum of one number from each. Their lengths also make the cheapest test for being on the map.
    private final int[] spotByColumn;
    private final int[] spotByRow;
    private final int[] cells;
    private final long[][] presenceByKind = new long[Long.SIZE][];
    private long kindsInUse;
    private IntConsumer onNewKind = kindIndex -> {};

    TileCells(int width, int height) {
        Tile.checkMapSize(width, height);
        this.width = width;
        this.height = height;
        blocksWide = Blocks.covering(width);
        spotByColumn = IntStream.range(0, width)
                .map(x -> spotIn(Blocks.of(x), Blocks.bitIndex(x, 0)))
                .toArray();
        spotByRow = IntStream.range(0, height)
                .map(y -> spotIn(block(0, Blocks.of(y)), Blocks.bitIndex(0, y)))
                .toArray();
        cells = new int[spotIn(block(0, Blocks.covering(height)), 0)];
        Arrays.fill(presenceByKind, NO_BLOCKS);
    }

    static int spotIn(int block, int bitIndex) {
        return block << BLOCK_SHIFT | bitIndex;
    }

    static int top(int cell) {
        return (cell >>> TOP_SHIFT) - 1;
    }

    /** The top entity if it is of one of these kinds, without a branch: whether a tile is taken is unpredictable. */
    static int topIfOneOf(int cell, long kinds) {
        int matches = (int) (kinds >>> cell) & 1;
        return ((cell >>> TOP_SHIFT) & -matches) - 1;
    }

    static int loneCell(int entity, int kindIndex) {
        return (entity + 1) << TOP_SHIFT | kindIndex;
    }

    final boolean contains(int x, int y) {
        return x >= 0 && x < spotByColumn.length && y >= 0 && y < spotByRow.length;
    }

    final int block(int blockX, int blockY) {
        return blockY * blocksWide + blockX;
    }

    final int spot(int x, int y) {
        return spotByColumn[x] + spotByRow[y];
    }

    final int spot(int tile) {
        return spot(Tile.x(tile), Tile.y(tile));
    }

    final int cell(int spot) {
        return cells[spot];
    }

    /** The tile's cell, or perhaps an empty one if it has none of these kinds. Off the map it is empty. */
    final int cell(int x, int y, long kinds) {
        if (!contains(x, y)) {
            return EMPTY;
        }
        int spot = spot(x, y);
        if (cells.length <= CELLS_IN_CACHE || Long.bitCount(kinds & kindsInUse) > 2) {
            return cells[spot];
        }
        // Presence spares most reads their cache miss: they go to cell 0 instead, and discard it.
        int keep = -((int) (presence(kinds, spot >>> BLOCK_SHIFT) >>> spot) & 1);
        return cells[spot & keep] & keep;
    }

    /** The tiles of a block that hold any of these kinds. */
    final long presence(long kinds, int block) {
        long tiles = 0;
        for (long rest = kinds & kindsInUse; rest != 0; rest &= rest - 1) {
            tiles |= presenceByKind[Long.numberOfTrailingZeros(rest)][block];
        }
        return tiles;
    }

    /** Sets the callback for each kind that is in use, or comes to be. */
    final void trackKinds(IntConsumer callback) {
        onNewKind = callback;
        IntStream.range(0, Long.SIZE)
                .filter(kind -> Kinds.includes(kindsInUse, kind))
                .forEach(callback);
    }

    final void useKind(int kindIndex) {
        if (!Kinds.includes(kindsInUse, kindIndex)) {
            presenceByKind[kindIndex] = new long[cells.length >>> BLOCK_SHIFT];
            kindsInUse |= 1L << kindIndex;
            onNewKind.accept(kindIndex);
        }
    }

    final void setCell(int spot, int cell) {
        cells[spot] = cell;
    }

    /** For when the first of a kind comes to a tile, or the last leaves. */
    final void flipPresence(int kindIndex, int spot) {
        presenceByKind[kindIndex][spot >>> BLOCK_SHIFT] ^= 1L << spot;
    }

    final void flipPresenceIfOtherKind(int kindIndex, int otherKindIndex, int spot) {
        presenceByKind[kindIndex][spot >>> BLOCK_SHIFT] ^= (long) (-(kindIndex ^ otherKindIndex) >>> 31) << spot;
    }

    /** Moves the occupant of a tile if it is alone and the other tile is empty, and returns whether it did. */
    final boolean moveLoneOccupant(int kindIndex, int from, int to) {
        int cell = cells[from];
        if (((cell & CROWDED) | cells[to]) != 0) {
            return false;
        }
        cells[from] = EMPTY;
        cells[to] = cell;
        long[] presence = presenceByKind[kindIndex];
        presence[from >>> BLOCK_SHIFT] ^= 1L << from;
        presence[to >>> BLOCK_SHIFT] ^= 1L << to;
        return true;
    }

    /** Reads the cells that a step from each of a gather's tiles could reach. Its four corners have all their cache lines. */
    final long prefetchCells(Gather gather, int count) {
        int[] at = gather.indexes;
        for (int i = 0; i < count; i++) {
            int x = Tile.x(gather.tiles[i]);
            int y = Tile.y(gather.tiles[i]);
            int left = spotByColumn[Math.max(x - 1, 0)];
            int right = spotByColumn[Math.min(x + 1, width - 1)];
            int above = spotByRow[Math.max(y - 1, 0)];
            int below = spotByRow[Math.min(y + 1, height - 1)];
            at[4 * i] = above + left;
            at[4 * i + 1] = above + right;
            at[4 * i + 2] = below + left;
            at[4 * i + 3] = below + right;
        }
        return gather.read(cells, 4 * count);
    }

    /** Reads whether a kind that is in use is present on a gather's tiles. */
    final long prefetchPresence(int kindIndex, Gather gather, int count) {
        for (int i = 0; i < count; i++) {
            gather.indexes[i] = blockOf(gather.tiles[i]);
        }
        return gather.read(presenceByKind[kindIndex], count);
    }

    /** The same for the blocks around, of which three in a row may lie across two cache lines. */
    final long prefetchPresenceAround(int kindIndex, Gather gather, int count) {
        long[] presence = presenceByKind[kindIndex];
        int reach = blocksWide + 1;
        if (presence.length <= 2 * reach) {
            return 0;
        }
        for (int i = 0; i < count; i++) {
            int block = Math.max(reach, Math.min(blockOf(gather.tiles[i]), presence.length - 1 - reach));
            gather.setAround(i, block, blocksWide);
        }
        return gather.read(presence, Gather.AROUND * count);
    }

    /** Reads the presence that each of a gather's indexes names, as a {@linkplain #spotIn spot} with a kind for its bit. */
    final long prefetchPresenceByKind(Gather gather, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum ^= presenceByKind[gather.indexes[i] & (Long.SIZE - 1)][gather.indexes[i] >>> BLOCK_SHIFT];
        }
        return sum;
    }

    final int blockOf(int tile) {
        return block(Blocks.of(Tile.x(tile)), Blocks.of(Tile.y(tile)));
    }
}
