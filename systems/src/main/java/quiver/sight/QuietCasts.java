package quiver.sight;

import quiver.parallel.RangeTask;
import quiver.world.Prefetcher;

/** Casts, in parallel, the queued views that nobody has to be told about. The rest stay queued, in their order. */
final class QuietCasts implements RangeTask {
    private static final int DONE = -1;

    private final ViewerTable viewers;

    QuietCasts(ViewerTable viewers) {
        this.viewers = viewers;
    }

    void castQueued() {
        viewers.workers.run(viewers.queued.size() - viewers.dequeued, viewers.grain(), this);
        int[] queue = viewers.queued.elements();
        int kept = viewers.dequeued;
        for (int place = kept; place < viewers.queued.size(); place++) {
            if (queue[place] != DONE) {
                queue[kept++] = queue[place];
            }
        }
        viewers.queued.size(kept);
    }

    @Override
    public void run(int worker, int from, int to) {
        Eye eye = viewers.eyes.get(worker);
        int[] queue = viewers.queued.elements();
        int end = viewers.dequeued + to;
        for (int place = viewers.dequeued + from; place < end; place += Prefetcher.BATCH) {
            viewers.prefetchQueued(eye, place, end);
            castBatch(eye, queue, place, Math.min(end, place + Prefetcher.BATCH));
        }
    }

    private void castBatch(Eye eye, int[] queue, int from, int to) {
        for (int place = from; place < to; place++) {
            int viewer = queue[place];
            if (viewers.has(viewer, ViewerTable.IN_A_PARTY)) {
                continue;
            }
            if (viewers.needsCasting(viewer)) {
                viewers.castAndStore(eye, viewer, eye.setFor(viewers.reach(viewer)));
            }
            viewers.unmark(viewer, ViewerTable.QUEUED);
            queue[place] = DONE;
        }
    }
}
