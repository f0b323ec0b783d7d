package quiver.index;

import org.jspecify.annotations.Nullable;
import quiver.internal.collections.ArrayReads;
import quiver.internal.collections.Gather;
import quiver.internal.parallel.Guard;
import quiver.internal.storage.IdArrays;
import quiver.parallel.Workers;
import quiver.tiles.Tile;

/**
 * Where each entity is, and who shares a tile. A tile's pile is a list of runs, one per kind in ascending order, and
 * each run lists its entities from the latest arrival down. So no operation walks more than one entity of each kind.
 *
 * <pre>
 * place, a long an entity:     | kind : 6 | spot : 26 | tile, or LIFTED, or NO_KIND : 32 |
 * node, three ints an entity:  previous, below, next run
 * </pre>
 *
 * An entity that shares no tile has no links, and its moves never touch its node. Moving an entity that is on the map
 * writes only what belongs to its two tiles, their blocks and their occupants, so threads can move entities that are
 * far apart.
 *
 * <p>The {@linkplain Sizes parts} of large entities have the nodes and places after the last entity id, and lie in piles
 * as entities do. Where an entity has its tile, a part in a pile has PART_OF less its entity. The methods that read
 * piles return nodes, which {@link #entityOf} turns into entities.
 */
final class Piles extends TileCells {
    private static final int KIND_SHIFT = 58;
    private static final int SPOT_SHIFT = 32;
    private static final int SPOT_MASK = (1 << (KIND_SHIFT - SPOT_SHIFT)) - 1;
    private static final int LIFTED = Tile.NONE;
    private static final int NO_KIND = LIFTED - 1;
    private static final int PART_OF = NO_KIND - 1;
    private static final int PREVIOUS = 0;
    private static final int BELOW = 1;
    private static final int NEXT_RUN = 2;
    private static final int NODE_INTS = 3;

    final IdArrays arrays = new IdArrays(MAX_ENTITIES);
    final Sizes sizes = new Sizes(this);

    /** Set while a crowd steps. */
    @Nullable
    CrowdLimits limits;

    Guard guard = Guard.of(new Workers(1));

    /** How many of a game's tests the world's thread is inside, each in the middle of a query. */
    int testsRunning;

    private final IdArrays nodeArrays = new IdArrays();
    private int entityCapacity;
    private int partCapacity;
    private long[] places = {};
    private int[] nodes = {};

    Piles(int width, int height) {
        super(width, height);
        arrays.beforeGrowing(this::coverEntities);
        nodeArrays.add(new long[] {place(0, 0, NO_KIND)}, grown -> places = grown);
        nodeArrays.add(new int[] {NONE, NONE, NONE}, grown -> nodes = grown);
    }

    // This and the next read the arrays themselves. The JIT does not inline on a rare path, and a call, however rare,
    // has it keep all the variables of the game's loop in memory.
    int first(int cell, long kinds) {
        if ((cell & CROWDED) == 0) {
            return topIfOneOf(cell, kinds);
        }
        int run = (cell >>> TOP_SHIFT) - 1;
        while (run != NONE && (kinds >>> (places[run] >>> KIND_SHIFT) & 1) == 0) {
            run = nodes[run * NODE_INTS + NEXT_RUN];
        }
        return run;
    }

    int first(int cell, Priority priority) {
        if ((cell & CROWDED) == 0) {
            return topIfOneOf(cell, priority.anyChoice);
        }
        int best = NONE;
        int bestRank = Priority.UNWANTED;
        for (int run = (cell >>> TOP_SHIFT) - 1; run != NONE; run = nodes[run * NODE_INTS + NEXT_RUN]) {
            int rank = priority.rankByKind[(int) (places[run] >>> KIND_SHIFT)];
            if (rank < bestRank) {
                best = run;
                bestRank = rank;
            }
        }
        return best;
    }

    int below(int entity) {
        return get(entity, BELOW);
    }

    int nextRun(int runHead) {
        return get(runHead, NEXT_RUN);
    }

    /** The node that lies on one that does not head its run. */
    int above(int node) {
        return get(node, PREVIOUS);
    }

    /** Whether an entity on the map is the top one of its kind on its tile. */
    boolean headsRun(int entity) {
        int previous = get(entity, PREVIOUS);
        return previous == NONE || kindIndex(previous) != kindIndex(entity);
    }

    int kindIndex(int entity) {
        return (int) (places[entity] >>> KIND_SHIFT);
    }

    int spotOf(int entity) {
        return (int) (places[entity] >>> SPOT_SHIFT) & SPOT_MASK;
    }

    /** {@link Tile#NONE} for any int but an entity on the map. */
    int tile(int entity) {
        return Math.max(tileOrState(entity), Tile.NONE);
    }

    int x(int entity) {
        return Tile.x((int) places[entity]);
    }

    int y(int entity) {
        return Tile.y((int) places[entity]);
    }

    boolean hasKind(int entity) {
        return tileOrState(entity) >= LIFTED;
    }

    boolean isOnMap(int entity) {
        return tileOrState(entity) >= 0;
    }

    int capacity() {
        return entityCapacity;
    }

    /** Entities and parts share the numbers that a cell can hold. */
    int idLimit() {
        return MAX_ENTITIES - partCapacity;
    }

    /** Whether any entity is large, or has been. */
    boolean hasParts() {
        return partCapacity != 0;
    }

    int size(int entity) {
        return hasParts() ? sizes.of(entity) : 1;
    }

    boolean isLarge(int entity) {
        return hasParts() && sizes.of(entity) > 1;
    }

    /** Steps in reading order through the tiles of an entity whose top left one is given, and then gives none. */
    int nextTile(int entity, int corner, int tile) {
        if (!hasParts()) {
            return Tile.NONE;
        }
        int span = sizes.of(entity) - 1;
        if (Tile.x(tile) - Tile.x(corner) < span) {
            return tile + 1;
        }
        return Tile.y(tile) - Tile.y(corner) < span ? tileAt(Tile.x(corner), Tile.y(tile) + 1) : Tile.NONE;
    }

    /** The entity of a node in a pile. {@link #NONE} stays as it is. */
    int entityOf(int node) {
        return node < entityCapacity ? node : PART_OF - (int) places[node];
    }

    int nodeOf(int part) {
        return entityCapacity + part;
    }

    /** Negative for the node of an entity. */
    int partOf(int node) {
        return node - entityCapacity;
    }

    /** Makes room for at least this many parts in all, and returns how many there is room for. */
    int coverParts(long parts) {
        if (entityCapacity + parts > MAX_ENTITIES) {
            throw new IllegalArgumentException("The tile index has room for " + (MAX_ENTITIES - entityCapacity)
                    + " further tiles of large entities, not " + parts + ". Use fewer or smaller entities.");
        }
        partCapacity = (int) Math.min(Math.max(parts, 2L * partCapacity), MAX_ENTITIES - entityCapacity);
        nodeArrays.cover(entityCapacity + partCapacity);
        return partCapacity;
    }

    /** Gives a kind to an entity that is in no pile. */
    void setKind(int entity, int kindIndex) {
        useKind(kindIndex);
        places[entity] = place(kindIndex, 0, LIFTED);
    }

    /** Forgets the kind of an entity that is in no pile. */
    void forget(int entity) {
        places[entity] = place(0, 0, NO_KIND);
    }

    /** Copies the tiles of some ids, in a loop that does nothing else. Any but an entity on the map gets a negative. */
    void readTiles(int[] entities, int from, int count, int[] tiles) {
        long[] all = places;
        for (int i = 0; i < count; i++) {
            int entity = entities[from + i];
            tiles[i] = entity >= 0 && entity < entityCapacity ? (int) all[entity] : NO_KIND;
        }
    }

    /** Reads where each entity's own kind is present in its block. They are on the map, and their tiles in the gather. */
    long prefetchOwnPresence(int[] entities, Gather gather, int count) {
        for (int i = 0; i < count; i++) {
            gather.indexes[i] = spotIn(blockOf(gather.tiles[i]), kindIndex(entities[i]));
        }
        return prefetchPresenceByKind(gather, count);
    }

    /** Reads the nodes of those that share their tiles, and then the other of each pair. It overwrites the gather's tiles. */
    long prefetchLinks(int[] entities, Gather gather, int count) {
        int[] sharers = gather.tiles;
        int sharing = 0;
        for (int i = 0; i < count; i++) {
            sharers[sharing] = entities[i];
            sharing += (cell(spotOf(entities[i])) & CROWDED) / CROWDED;
        }
        long sum = ArrayReads.ofRecords(nodes, NODE_INTS, sharers, sharing);
        for (int i = 0; i < sharing; i++) {
            sharers[i] = Math.max(onlyLink(sharers[i]), 0);
        }
        return sum
                + ArrayReads.ofRecords(places, 1, sharers, sharing)
                + ArrayReads.ofRecords(nodes, NODE_INTS, sharers, sharing);
    }

    /** As {@link Tile#of}, less the test that a tile of the map does not need. */
    static int tileAt(int x, int y) {
        return y * Tile.of(0, 1) | x;
    }

    /** Whether a move is surely allowed, and needs only {@link #move}. */
    boolean isPlainMove(int entity, int x, int y) {
        return (partCapacity | testsRunning) == 0 && guard.isWriter() && contains(x, y) && isOnMap(entity);
    }

    /** Moves an entity that is on the map, without its parts. */
    void move(int entity, int x, int y) {
        int kind = kindIndex(entity);
        int from = spotOf(entity);
        int to = spot(x, y);
        places[entity] = place(kind, to, tileAt(x, y));
        if (!moveLoneOccupant(kind, from, to)) {
            leave(entity, from);
            enter(entity, to);
        }
    }

    /** Puts an entity that is in no pile on a tile. */
    void link(int entity, int x, int y) {
        places[entity] = place(kindIndex(entity), spot(x, y), tileAt(x, y));
        enter(entity, spot(x, y));
        if (isLarge(entity)) {
            sizes.linkParts(entity);
        }
    }

    /** Takes an entity out of its pile. */
    void unlink(int entity) {
        leave(entity, spotOf(entity));
        places[entity] = place(kindIndex(entity), 0, LIFTED);
        if (isLarge(entity)) {
            sizes.unlinkParts(entity);
        }
    }

    void linkPart(int node, int entity, int tile) {
        places[node] = place(kindIndex(entity), spot(tile), PART_OF - entity);
        enter(node, spot(tile));
    }

    void unlinkPart(int node) {
        leave(node, spotOf(node));
        forget(node);
    }

    /** The parts move up to make way for the new ids, and whatever names a part follows. */
    private void coverEntities(int wanted) {
        int capacity = Math.min(wanted, idLimit());
        int shift = capacity - entityCapacity;
        if (shift == 0) {
            return;
        }
        nodeArrays.cover(capacity + partCapacity);
        for (int i = 0, end = hasParts() ? nodeOf(partCapacity) * NODE_INTS : 0; i < end; i++) {
            nodes[i] += nodes[i] >= entityCapacity ? shift : 0;
        }
        for (int node = nodeOf(partCapacity) - 1; node >= entityCapacity; node--) {
            if ((int) places[node] <= PART_OF && above(node) == NONE) {
                setCell(spotOf(node), cell(spotOf(node)) + (shift << TOP_SHIFT));
            }
            places[node + shift] = places[node];
            setLinks(node + shift, above(node), below(node), nextRun(node));
            forget(node);
            setLinks(node, NONE, NONE, NONE);
        }
        entityCapacity = capacity;
    }

    private void enter(int entity, int spot) {
        int kind = kindIndex(entity);
        if (cell(spot) == EMPTY) {
            setCell(spot, loneCell(entity, kind));
            flipPresence(kind, spot);
        } else if ((cell(spot) & CROWDED) == 0) {
            formPair(entity, top(cell(spot)), spot);
        } else {
            joinPile(entity, kind, spot);
        }
    }

    private void leave(int entity, int spot) {
        if ((cell(spot) & CROWDED) == 0) {
            setCell(spot, EMPTY);
            flipPresence(kindIndex(entity), spot);
            return;
        }
        int other = onlyLink(entity);
        if (other != NONE && onlyLink(other) == entity) {
            breakPair(entity, other, spot);
        } else {
            leavePile(entity, spot);
        }
    }

    // Most piles are pairs. Their kinds are unpredictable, so these three have masks in place of branches.
    private void formPair(int newcomer, int other, int spot) {
        int difference = kindIndex(other) - kindIndex(newcomer);
        int upper = newcomer ^ ((newcomer ^ other) & difference >> 31);
        int lower = newcomer ^ other ^ upper;
        int differ = (difference | -difference) >> 31;
        setLinks(upper, NONE, lower | differ, lower | ~differ);
        set(lower, PREVIOUS, upper);
        setCell(spot, loneCell(upper, kindIndex(upper)) | CROWDED);
        flipPresenceIfOtherKind(kindIndex(newcomer), kindIndex(other), spot);
    }

    private void breakPair(int leaver, int other, int spot) {
        setLinks(leaver, NONE, NONE, NONE);
        setLinks(other, NONE, NONE, NONE);
        setCell(spot, loneCell(other, kindIndex(other)));
        flipPresenceIfOtherKind(kindIndex(leaver), kindIndex(other), spot);
    }

    /** The entity that one in a pile is linked to, or {@link #NONE} if it has several links. */
    private int onlyLink(int entity) {
        int previous = get(entity, PREVIOUS);
        int missing = (previous >>> 31) + (below(entity) >>> 31) + (nextRun(entity) >>> 31);
        return (previous & below(entity) & nextRun(entity)) | (missing - 2) >> 31;
    }

    private void joinPile(int entity, int kind, int spot) {
        int runBefore = NONE;
        int run = top(cell(spot));
        while (run != NONE && kindIndex(run) < kind) {
            runBefore = run;
            run = nextRun(run);
        }
        if (run != NONE && kindIndex(run) == kind) {
            setLinks(entity, runBefore, run, nextRun(run));
            setLinks(run, entity, below(run), NONE);
        } else {
            setLinks(entity, runBefore, NONE, run);
            flipPresence(kind, spot);
        }
        setIfAny(nextRun(entity), PREVIOUS, entity);
        setIfAny(runBefore, NEXT_RUN, entity);
        setCell(spot, (runBefore == NONE ? loneCell(entity, kind) : cell(spot)) | CROWDED);
    }

    private void leavePile(int entity, int spot) {
        int previous = get(entity, PREVIOUS);
        int below = below(entity);
        boolean headsRun = headsRun(entity);
        int successor = below == NONE ? nextRun(entity) : below;
        if (headsRun && below != NONE) {
            set(below, NEXT_RUN, nextRun(entity));
            setIfAny(nextRun(entity), PREVIOUS, below);
        } else if (headsRun) {
            flipPresence(kindIndex(entity), spot);
        }
        setIfAny(successor, PREVIOUS, previous);
        setIfAny(previous, headsRun ? NEXT_RUN : BELOW, successor);
        setLinks(entity, NONE, NONE, NONE);
        int top = previous == NONE ? successor : top(cell(spot));
        setCell(spot, loneCell(top, kindIndex(top)) | ((below(top) & nextRun(top)) == NONE ? 0 : CROWDED));
    }

    private int tileOrState(int entity) {
        return entity >= 0 && entity < places.length ? (int) places[entity] : NO_KIND;
    }

    private static long place(int kind, int spot, int tileOrState) {
        return (long) kind << KIND_SHIFT | (long) spot << SPOT_SHIFT | Integer.toUnsignedLong(tileOrState);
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
