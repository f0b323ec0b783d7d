package quiver.index;

import java.util.Arrays;
import java.util.Objects;
import quiver.internal.parallel.FieldWatch;
import quiver.internal.parallel.Guard;
import quiver.internal.parallel.LoopCost;
import quiver.internal.tiles.Blocks;
import quiver.internal.world.prefetch.PrefetchTuner;
import quiver.internal.world.prefetch.Prefetchers;
import quiver.parallel.PerWorker;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;
import quiver.tiles.Tile;
import quiver.world.Prefetcher;

/**
 * A list of entities in the order of the map, which can all take a step on the world's threads.
 *
 * <pre>{@code
 * crowd.clear();
 * for (int row = 0; row < count; row++) crowd.add(entity(row));
 * crowd.sortByPlace();
 * crowd.step((entity, x, y) -> isFree(x + 1, y) ? Tile.of(x + 1, y) : Tile.NONE);
 * }</pre>
 *
 * <p>A loop in this order sweeps the map's memory once instead of leaping about in it. For stepping, the map is cut
 * into bands of 32 rows. The even bands go first and then the odd, so those that move at the same time are a whole band
 * apart. Each member sees the steps taken before its own, and the outcome is the same for any number of threads.
 *
 * <p>Members in one 8x8 block go in the order they were added, however often the crowd has been sorted. A crowd is no
 * part of a snapshot, so fill it in each frame, as above, or again after a load.
 *
 * <p>A {@link StepRule} says how far a rule may step and look. A large member's rows count from its top one. Listeners hear
 * of the steps after the last, so until then a member's view is from the tile where it began. A map of 64 rows or fewer has
 * no bands to share.
 *
 * <p>Time follows the members, plus a nanosecond or two for every eight tiles of the map's sides. Memory is 24 bytes a
 * member, and it allocates only to grow.
 */
public final class Crowd {
    /** How far a step may go, in columns and in rows. A large member's is shorter by its size less 1. */
    public static final int LONGEST_STEP = 8;

    /** How far from its entity a {@link StepRule} may query the index, in rows. */
    public static final int FARTHEST_LOOK = 24;

    private static final int BLOCK_ROWS_PER_BAND = Blocks.covering(LONGEST_STEP + FARTHEST_LOOK);

    private static final int ROWS_PER_BAND = 8 * BLOCK_ROWS_PER_BAND;

    /** How many members are worth handing to another thread, to find their tiles. */
    private static final int GRAIN = 4096;

    private static final StepRule STAY = (entity, x, y) -> Tile.NONE;

    private final TileIndex tiles;
    private final Workers workers;
    private final Guard guard;
    private final MapOrder order;
    private final CrowdLimits limits;
    private final FieldWatch watch = new FieldWatch(Object.class);
    private final LoopCost cost = new LoopCost();
    private final PerWorker<Batch> batches;
    private final RangeTask locate = this::locate;
    private final RangeTask stepBands = this::stepBands;
    private Prefetcher[] prefetchers = {};

    /** The members in the order they were added. Each sort starts from it, so none depends on where they once stood. */
    private int[] added = {};

    private int[] arrivals = {};
    private int size;

    /** How many members the last sort placed. Later ones are only in {@link #added}, which keeps adding cheap. */
    private int ordered;

    private boolean sorted = true;

    // Of the step that is being taken.
    private StepRule rule = STAY;
    private int firstBand;

    private static final class Batch {
        final int[] entities = new int[Prefetcher.BATCH];
        final PrefetchTuner tuner;

        @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
        long prefetched;

        Batch(PrefetchTuner tuner) {
            this.tuner = tuner;
        }
    }

    /** An empty crowd. The index must be in a world already, as it is when systems initialise. */
    public Crowd(TileIndex tiles) {
        this.tiles = tiles;
        workers = tiles.world().workers();
        guard = Guard.of(workers);
        order = new MapOrder(tiles.width(), tiles.height());
        limits = new CrowdLimits(workers, order, tiles.piles);
        batches = workers.each(
                () -> new Batch(tiles.world().service(Prefetchers.class).newTuner()));
    }

    /** Makes room for this many members. */
    public void reserve(int members) {
        if (members > order.capacity()) {
            order.growTo(members);
            added = Arrays.copyOf(added, order.capacity());
            arrivals = Arrays.copyOf(arrivals, order.capacity());
        }
    }

    /**
     * In a large world, always prefetches this for the members about to step, on any thread. A crowd finds out by itself
     * which of the world's tables, components and services its rule uses, so this is for data that a game keeps elsewhere.
     */
    public void prefetchWith(Prefetcher prefetcher) {
        prefetchers = Arrays.copyOf(prefetchers, prefetchers.length + 1);
        prefetchers[prefetchers.length - 1] = prefetcher;
    }

    public void clear() {
        guard.checkNotParallel("change a crowd");
        size = 0;
        ordered = 0;
        sorted = true;
    }

    /** Adds an entity that is not a member yet. */
    public void add(int entity) {
        guard.checkNotParallel("change a crowd");
        if (entity < 0) {
            throw new IllegalArgumentException(entity + " is not an entity.");
        }
        if (size == order.capacity()) {
            reserve(Math.max(Prefetcher.BATCH, 2 * size));
        }
        added[size++] = entity;
        sorted = false;
    }

    public int size() {
        return size;
    }

    public int entity(int index) {
        return Objects.checkIndex(index, size) < ordered ? order.entity(index) : added[index];
    }

    /** The {@link Tile} that a member was on when the crowd was last sorted. */
    public int from(int index) {
        return Objects.checkIndex(index, size) < ordered ? order.tile(index) : Tile.NONE;
    }

    /** The {@link Tile} that a member has stepped to since the crowd was last sorted, or {@link Tile#NONE}. */
    public int to(int index) {
        return Objects.checkIndex(index, size) < ordered ? arrivals[index] : Tile.NONE;
    }

    public boolean hasStepped(int index) {
        return to(index) != Tile.NONE;
    }

    /** Orders the members by where they are now, and drops those that are not on the map. */
    public void sortByPlace() {
        workers.run(size, GRAIN, locate);
        int kept = order.sort(size);
        if (kept < size) {
            dropThoseOffTheMap();
        }
        size = kept;
        ordered = kept;
        Arrays.fill(arrivals, 0, size, Tile.NONE);
        sorted = true;
    }

    /**
     * Asks the rule about each member and moves it, as {@link TileIndex#move} would. Listeners are notified of the steps after
     * the last. No member may have moved since {@link #sortByPlace}. If the rule throws, some of the rest will have
     * stepped.
     */
    public void step(StepRule rule) {
        guard.checkMayChange("move a crowd");
        if (!sorted) {
            throw new IllegalStateException("This crowd has grown or stepped since it was sorted. Call sortByPlace().");
        }
        boolean shared = cost.startRun(workers, size);
        sorted = false;
        this.rule = rule;
        int bands = (Blocks.covering(tiles.height()) - 1) / BLOCK_ROWS_PER_BAND + 1;
        limits.beginStep(size);
        try {
            for (firstBand = 0; firstBand < 2; firstBand++) {
                watch.run(rule, workers, (bands + 1 - firstBand) / 2, shared ? 1 : bands, stepBands);
            }
            cost.endRun();
        } finally {
            this.rule = STAY;
            limits.endStep();
            tiles.announceSteps(this);
        }
    }

    static int bandOf(int row) {
        return row / ROWS_PER_BAND;
    }

    private void dropThoseOffTheMap() {
        for (int i = 0, kept = 0; i < size; i++) {
            if (tiles.isOnMap(added[i])) {
                added[kept++] = added[i];
            }
        }
    }

    private void locate(int worker, int from, int to) {
        for (int i = from; i < to; i++) {
            order.set(i, added[i], tiles.piles.tile(added[i]));
        }
    }

    private void stepBands(int worker, int from, int to) {
        CrowdLimits.Rows rows = limits.rowsOf(worker);
        Batch batch = batches.get(worker);
        boolean prefetching = tiles.world().entityCount() > Prefetcher.ENTITIES_IN_CACHE;
        for (int band = firstBand + 2 * from; band < firstBand + 2 * to; band += 2) {
            int end = Math.min(size, order.startOfRow((band + 1) * BLOCK_ROWS_PER_BAND));
            for (int next = order.startOfRow(band * BLOCK_ROWS_PER_BAND); next < end; next += Prefetcher.BATCH) {
                int count = Math.min(Prefetcher.BATCH, end - next);
                if (prefetching) {
                    rows.allowFrom(band * ROWS_PER_BAND, (band + 1) * ROWS_PER_BAND - 1);
                    prefetch(batch, next, count);
                }
                for (int i = next; i < next + count; i++) {
                    stepMember(i, rows);
                }
                batch.tuner.end();
            }
        }
    }

    private void prefetch(Batch batch, int first, int count) {
        for (int i = 0; i < count; i++) {
            batch.entities[i] = order.entity(first + i);
        }
        long sum = tiles.prefetchers.cells.prefetch(batch.entities, count);
        for (Prefetcher prefetcher : prefetchers) {
            sum += prefetcher.prefetch(batch.entities, count);
        }
        batch.prefetched = sum;
        batch.tuner.begin(batch.entities, count);
    }

    private void stepMember(int index, CrowdLimits.Rows rows) {
        int entity = order.entity(index);
        int from = order.tile(index);
        if (tiles.piles.tile(entity) != from) {
            throw new IllegalStateException("Entity " + entity + " has moved or gone since its crowd was sorted, "
                    + "or is in it twice. Call sortByPlace() just before step().");
        }
        rows.allowFrom(Tile.y(from), Tile.y(from));
        int to = rule.step(entity, Tile.x(from), Tile.y(from));
        if (to != Tile.NONE && to != from) {
            if (tiles.piles.isLarge(entity)) {
                stepLarge(entity, from, to);
            } else {
                checkStep(entity, from, to, LONGEST_STEP);
                tiles.piles.move(entity, Tile.x(to), Tile.y(to));
            }
            arrivals[index] = to;
        }
    }

    /** Its shorter step keeps its lowest row as close to its band as any other member comes. */
    private void stepLarge(int entity, int from, int to) {
        Sizes sizes = tiles.piles.sizes;
        checkStep(entity, from, to, LONGEST_STEP + 1 - sizes.of(entity));
        sizes.checkFits(sizes.of(entity), Tile.x(to), Tile.y(to));
        sizes.move(entity, Tile.x(to), Tile.y(to));
    }

    private void checkStep(int entity, int from, int to, int longest) {
        Tile.checkOnMap(Tile.x(to), Tile.y(to), tiles.width(), tiles.height());
        int length = Math.max(Math.abs(Tile.x(to) - Tile.x(from)), Math.abs(Tile.y(to) - Tile.y(from)));
        if (length > longest) {
            throw new IllegalArgumentException("Entity " + entity + " cannot step " + length + " tiles in a crowd; "
                    + longest + " is the most for its size. Use TileIndex.move() afterwards.");
        }
    }
}
