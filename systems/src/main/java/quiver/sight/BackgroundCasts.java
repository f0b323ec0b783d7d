package quiver.sight;

import it.unimi.dsi.fastutil.longs.LongArrays;
import quiver.internal.tiles.BitLayer;
import quiver.parallel.PerWorker;
import quiver.parallel.RangeTask;
import quiver.tiles.Tile;
import quiver.world.Prefetcher;

/**
 * Casts, in parallel, the queued views whose deltas have no subscriber and which no filter narrows. The rest stay queued, in their order.
 *
 * <p>A first loop lists the casts and counts their views as fresh. The second reads only that list and the terrain, and
 * writes only stored views, so it can go on while the world's thread does anything that leaves those alone.
 */
final class BackgroundCasts {
    static final int LISTING_GRAIN = 4096;

    private static final int DONE = -1;

    /** Any other job is a {@link Tile} in its high half and a viewer in its low half. */
    private static final long NO_JOB = -1;

    private final ViewerTable viewers;
    private final RangeTask listing = this::list;
    private final RangeTask casting = this::cast;

    /** The world's thread may have to finish the casts while its usual eye holds a view. */
    private final PerWorker<Eye> eyes;

    private long[] jobs = {};

    BackgroundCasts(ViewerTable viewers) {
        this.viewers = viewers;
        eyes = viewers.workers.each(() -> new Eye(viewers.opacity));
    }

    void coverNumbers(int capacity) {
        jobs = LongArrays.ensureCapacity(jobs, capacity);
    }

    void makeRoomFor(int reach) {
        for (int worker = 0; worker < eyes.size(); worker++) {
            eyes.get(worker).makeRoom(reach);
        }
    }

    /** Leaves the casts for the workers to finish. */
    void start() {
        int count = viewers.queued.size() - viewers.dequeued;
        viewers.workers.run(count, LISTING_GRAIN, listing);
        viewers.workers.start(count, viewers.grainFor(count), casting);
        int[] queue = viewers.queued.elements();
        int kept = viewers.dequeued;
        for (int place = kept; place < viewers.queued.size(); place++) {
            if (queue[place] != DONE) {
                queue[kept++] = queue[place];
            }
        }
        viewers.queued.size(kept);
    }

    private void list(int worker, int from, int to) {
        int[] queue = viewers.queued.elements();
        int casts = 0;
        long sum = 0;
        for (int job = from; job < to; job++) {
            sum += viewers.tile(queue[viewers.dequeued + job]);
        }
        viewers.eyes.get(worker).prefetched = sum;
        for (int job = from; job < to; job++) {
            int viewer = queue[viewers.dequeued + job];
            jobs[job] = NO_JOB;
            if (viewers.has(viewer, ViewerTable.IN_A_PARTY | ViewerTable.FILTERED)) {
                continue;
            }
            if (viewers.needsCasting(viewer)) {
                jobs[job] = (long) viewers.tile(viewer) << Integer.SIZE | viewer;
                casts += viewers.tile(viewer) == Tile.NONE ? 0 : 1;
            }
            viewers.unmark(viewer, ViewerTable.QUEUED | ViewerTable.STALE);
            queue[viewers.dequeued + job] = DONE;
        }
        viewers.eyes.get(worker).viewsComputed += casts;
    }

    private long prefetchTerrain(Eye eye, int from, int to) {
        for (int job = from; job < to; job++) {
            eye.gather.tiles[job - from] = Math.max((int) (jobs[job] >> Integer.SIZE), 0);
        }
        return BitLayer.of(viewers.opacity.terrain().sightLayer()).blocks().prefetchAround(eye.gather, to - from);
    }

    private void cast(int worker, int from, int to) {
        Eye eye = eyes.get(worker);
        for (int first = from; first < to; first += Prefetcher.BATCH) {
            int end = Math.min(to, first + Prefetcher.BATCH);
            if (viewers.count() > Prefetcher.ENTITIES_IN_CACHE) {
                for (int job = first; job < end; job++) {
                    eye.batch[job - first] = Math.max((int) jobs[job], 0);
                }
                eye.prefetched = viewers.prefetchViews(eye.batch, end - first) + prefetchTerrain(eye, first, end);
            }
            for (int job = first; job < end; job++) {
                if (jobs[job] != NO_JOB) {
                    viewers.castListed(eye, (int) jobs[job], (int) (jobs[job] >> Integer.SIZE));
                }
            }
        }
    }
}
