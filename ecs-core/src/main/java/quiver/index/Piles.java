package quiver.index;

import java.util.Arrays;
import quiver.tiles.Blocks;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;

/**
 * The entities on each tile. A tile's pile is a list of runs, one per kind in ascending order, and each run lists its
 * entities from the latest arrival down. So no operation walks more than one entity of each kind.
 *
 * <pre>
 * cell, one int a tile:       | top entity + 1 : 25 | crowded : 1 | its kind : 6 |
 * node, four ints an entity:  | kind : 6 | y : 13 | x : 13 |, previous, below, next run
 * </pre>
 *
 * A cell alone answers for a tile with one occupant. One bit a tile says whether it is taken, which on a large map
 * spares most reads of a cell their cache miss. For each kind in use, one more bit says where that kind is present.
 */
final class Piles {
    static final int NONE = QuiverWorld.NO_ENTITY;
    static final int MAX_ENTITIES = (1 << 25) - 1;

    static final int CROWDED = 1 << 6;
    private static final int TOP_SHIFT = 7;
    private static final int COORDINATE_BITS = 13;
    private static final int COORDINATE_MASK = (1 << COORDINATE_BITS) - 1;
    private static final int KIND_SHIFT = 2 * COORDINATE_BITS;

    private static final int PLACE = 0;
    private static final int PREVIOUS = 1;
    private static final int BELOW = 2;
    private static final int NEXT_RUN = 3;
    private static final int NODE_INTS = 4;

    // Values of PREVIOUS for entities that are in no pile.
    private static final int LIFTED = -2;
    private static final int UNKNOWN = -3;

    private static final long[] NO_BLOCKS = {};
    private static final int CELLS_IN_CACHE = 1 << 17;

    final int width;
    final int height;

    private final int blocksWide;
    private final int[] cells;
    private final long[] taken;
    private final boolean cellsFitInCache;
    private final long[][] presenceByKind = new long[Long.SIZE][];
    private long kindsInUse;
    private int[] nodes = {};

    Piles(int width, int height) {
        Tile.checkMapSize(width, height);
        this.width = width;
        this.height = height;
        blocksWide = Blocks.covering(width);
        cells = new int[width * height];
        taken = new long[cells.length / Long.SIZE + 1];
        cellsFitInCache = cells.length <= CELLS_IN_CACHE;
        Arrays.fill(presenceByKind, NO_BLOCKS);
    }

    /** The tile's cell; an empty one off the map. */
    int cell(int x, int y) {
        if (!Tile.isOnMap(x, y, width, height)) {
            return 0;
        }
        int tile = y * width + x;
        if (cellsFitInCache) {
            return cells[tile];
        }
        // An empty tile reads cell 0, which is in cache, and discards it.
        int keep = -takenBit(tile);
        return cells[tile & keep] & keep;
    }

    /** The cell of a tile that is known to be taken. */
    int takenCell(int x, int y) {
        return cells[y * width + x];
    }

    static int top(int cell) {
        return (cell >>> TOP_SHIFT) - 1;
    }

    /** The top entity if it is of one of these kinds, without a branch: whether a tile is taken is unpredictable. */
    static int topIfOneOf(int cell, long kinds) {
        int matches = (int) (kinds >>> cell) & 1;
        return ((cell >>> TOP_SHIFT) & -matches) - 1;
    }

    /** The tiles of a block that hold any of these kinds. */
    long presence(long kinds, int blockX, int blockY) {
        long tiles = 0;
        for (long rest = kinds & kindsInUse; rest != 0; rest &= rest - 1) {
            tiles |= presenceByKind[Long.numberOfTrailingZeros(rest)][blockY * blocksWide + blockX];
        }
        return tiles;
    }

    int below(int entity) {
        return get(entity, BELOW);
    }

    int nextRun(int runHead) {
        return get(runHead, NEXT_RUN);
    }

    /** Whether an entity on the map is the top one of its kind on its tile. */
    boolean headsRun(int entity) {
        int previous = get(entity, PREVIOUS);
        return previous == NONE || kindIndex(previous) != kindIndex(entity);
    }

    int kindIndex(int entity) {
        return get(entity, PLACE) >>> KIND_SHIFT;
    }

    int x(int entity) {
        return get(entity, PLACE) & COORDINATE_MASK;
    }

    int y(int entity) {
        return get(entity, PLACE) >>> COORDINATE_BITS & COORDINATE_MASK;
    }

    boolean hasKind(int entity) {
        return covers(entity) && get(entity, PREVIOUS) != UNKNOWN;
    }

    boolean isOnMap(int entity) {
        return covers(entity) && get(entity, PREVIOUS) >= NONE;
    }

    int capacity() {
        return nodes.length / NODE_INTS;
    }

    void coverEntities(int capacity) {
        int covered = nodes.length;
        nodes = Arrays.copyOf(nodes, Math.min(capacity, MAX_ENTITIES) * NODE_INTS);
        Arrays.fill(nodes, covered, nodes.length, UNKNOWN);
    }

    void useKind(int kindIndex) {
        if (!Kinds.includes(kindsInUse, kindIndex)) {
            presenceByKind[kindIndex] = new long[blocksWide * Blocks.covering(height)];
            kindsInUse |= 1L << kindIndex;
        }
    }

    /** Gives a kind to an entity that is in no pile. */
    void setKind(int entity, int kindIndex) {
        useKind(kindIndex);
        set(entity, PLACE, kindIndex << KIND_SHIFT);
        set(entity, PREVIOUS, LIFTED);
    }

    /** Forgets the kind of an entity that is in no pile. */
    void forget(int entity) {
        set(entity, PREVIOUS, UNKNOWN);
    }

    /** Reads what a step of an entity on the map would read or write, and where its kind is nearby. */
    long prefetchAround(int entity) {
        int tile = y(entity) * width + x(entity);
        int north = Math.max(tile - width, 0);
        int south = Math.min(tile + width, cells.length - 1);
        long[] presence = presenceByKind[kindIndex(entity)];
        int block = blockOf(x(entity), y(entity));
        return taken[north >>> 6]
                + taken[tile >>> 6]
                + taken[south >>> 6]
                + cells[north]
                + cells[tile]
                + cells[south]
                + presence[Math.max(block - blocksWide, 0)]
                + presence[block]
                + presence[Math.min(block + blocksWide, presence.length - 1)];
    }

    /** The usual move, of a lone entity to an empty tile, which touches no links. Returns false for any other. */
    boolean moveAlone(int entity, int x, int y) {
        int to = y * width + x;
        if (!covers(entity) || !isAlone(entity) || takenBit(to) != 0) {
            return false;
        }
        int kind = kindIndex(entity);
        int fromX = x(entity);
        int fromY = y(entity);
        int from = fromY * width + fromX;
        set(entity, PLACE, place(kind, x, y));
        cells[from] = 0;
        cells[to] = loneCell(entity, kind);
        taken[from >>> 6] ^= 1L << from;
        taken[to >>> 6] ^= 1L << to;
        long[] presence = presenceByKind[kind];
        presence[blockOf(fromX, fromY)] ^= Blocks.bit(fromX, fromY);
        presence[blockOf(x, y)] ^= Blocks.bit(x, y);
        return true;
    }

    /** Puts an entity that is in no pile on a tile. */
    void link(int entity, int x, int y) {
        int kind = kindIndex(entity);
        int tile = y * width + x;
        set(entity, PLACE, place(kind, x, y));
        presenceByKind[kind][blockOf(x, y)] |= Blocks.bit(x, y);
        if (takenBit(tile) == 0) {
            taken[tile >>> 6] |= 1L << tile;
            setLinks(entity, NONE, NONE, NONE);
            cells[tile] = loneCell(entity, kind);
        } else {
            joinPile(entity, kind, tile);
        }
    }

    /** Takes an entity out of its pile. */
    void unlink(int entity) {
        int x = x(entity);
        int y = y(entity);
        int tile = y * width + x;
        boolean lastOfKind = true;
        if (isAlone(entity)) {
            cells[tile] = 0;
            taken[tile >>> 6] &= ~(1L << tile);
        } else {
            lastOfKind = leavePile(entity, tile);
        }
        if (lastOfKind) {
            presenceByKind[kindIndex(entity)][blockOf(x, y)] &= ~Blocks.bit(x, y);
        }
        set(entity, PREVIOUS, LIFTED);
    }

    private void joinPile(int entity, int kind, int tile) {
        int runBefore = NONE;
        int run = top(cells[tile]);
        while (run != NONE && kindIndex(run) < kind) {
            runBefore = run;
            run = nextRun(run);
        }
        if (run != NONE && kindIndex(run) == kind) {
            setLinks(entity, runBefore, run, nextRun(run));
            setLinks(run, entity, below(run), NONE);
        } else {
            setLinks(entity, runBefore, NONE, run);
        }
        setIfAny(nextRun(entity), PREVIOUS, entity);
        setIfAny(runBefore, NEXT_RUN, entity);
        refreshCell(tile, runBefore == NONE ? entity : top(cells[tile]));
    }

    /** Returns whether the entity was the last of its kind there. */
    private boolean leavePile(int entity, int tile) {
        int previous = get(entity, PREVIOUS);
        int below = below(entity);
        boolean headsRun = headsRun(entity);
        int successor = below == NONE ? nextRun(entity) : below;
        if (headsRun && below != NONE) {
            set(below, NEXT_RUN, nextRun(entity));
            setIfAny(nextRun(entity), PREVIOUS, below);
        }
        setIfAny(successor, PREVIOUS, previous);
        setIfAny(previous, headsRun ? NEXT_RUN : BELOW, successor);
        refreshCell(tile, previous == NONE ? successor : top(cells[tile]));
        return headsRun && below == NONE;
    }

    private void refreshCell(int tile, int top) {
        int crowded = (below(top) & nextRun(top)) == NONE ? 0 : CROWDED;
        cells[tile] = loneCell(top, kindIndex(top)) | crowded;
    }

    private static int place(int kind, int x, int y) {
        return kind << KIND_SHIFT | y << COORDINATE_BITS | x;
    }

    private static int loneCell(int entity, int kind) {
        return (entity + 1) << TOP_SHIFT | kind;
    }

    private boolean isAlone(int entity) {
        return (get(entity, PREVIOUS) & below(entity) & nextRun(entity)) == NONE;
    }

    private int takenBit(int tile) {
        return (int) (taken[tile >>> 6] >>> tile) & 1;
    }

    private int blockOf(int x, int y) {
        return Blocks.of(y) * blocksWide + Blocks.of(x);
    }

    private boolean covers(int entity) {
        return entity >= 0 && entity < nodes.length >>> 2;
    }

    private void setLinks(int entity, int previous, int below, int nextRun) {
        set(entity, PREVIOUS, previous);
        set(entity, BELOW, below);
        set(entity, NEXT_RUN, nextRun);
    }

    private void setIfAny(int entity, int field, int value) {
        if (entity != NONE) {
            set(entity, field, value);
        }
    }

    private int get(int entity, int field) {
        return nodes[entity * NODE_INTS + field];
    }

    private void set(int entity, int field, int value) {
        nodes[entity * NODE_INTS + field] = value;
    }
}
