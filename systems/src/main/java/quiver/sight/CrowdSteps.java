package quiver.sight;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.index.Crowd;
import quiver.index.TileIndex;
import quiver.parallel.RangeTask;
import quiver.world.Prefetcher;

/** Moves the viewers of a crowd that has stepped: their own numbers in parallel, and then the lists that they share. */
final class CrowdSteps implements RangeTask {
    static final int GRAIN = 4096;

    private static final byte JOINS_QUEUE = 1;
    private static final byte CHANGES_CELL = 2;

    /** It may not see from where its step began: it is large, or an earlier listener has changed its radius. */
    private static final byte IS_ELSEWHERE = 4;

    private final ViewerTable viewers;
    private final TileIndex tiles;
    private @Nullable Crowd crowd;
    private byte[] workFlags = {};
    private final int[] crossed = new int[Prefetcher.BATCH];

    CrowdSteps(ViewerTable viewers, TileIndex tiles) {
        this.tiles = tiles;
        this.viewers = viewers;
    }

    void makeRoom(int members) {
        workFlags = ByteArrays.grow(workFlags, members, 0);
    }

    void follow(Crowd crowd) {
        this.crowd = crowd;
        makeRoom(crowd.size());
        viewers.workers.run(crowd.size(), GRAIN, this);
        int crossings = 0;
        for (int i = 0; i < crowd.size(); i++) {
            if ((workFlags[i] & JOINS_QUEUE) != 0) {
                viewers.queued.add(crowd.entity(i));
            } else if (workFlags[i] == IS_ELSEWHERE) {
                viewers.place(crowd.entity(i), tiles.centre(crowd.entity(i)));
            }
            crossed[crossings] = i;
            crossings += (workFlags[i] & CHANGES_CELL) / CHANGES_CELL;
            if (crossings == crossed.length) {
                changeCells(crowd, crossings);
                crossings = 0;
            }
        }
        changeCells(crowd, crossings);
    }

    private void changeCells(Crowd crowd, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            int viewer = crowd.entity(crossed[i]);
            sum += viewers.grid.prefetch(viewer, viewers.reach(viewer), crowd.to(crossed[i]));
        }
        viewers.ownEye.prefetched = sum;
        for (int i = 0; i < count; i++) {
            int viewer = crowd.entity(crossed[i]);
            viewers.grid.move(viewer, viewers.reach(viewer), crowd.from(crossed[i]), crowd.to(crossed[i]));
        }
    }

    @Override
    public void run(int worker, int from, int to) {
        Crowd crowd = Objects.requireNonNull(this.crowd);
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += viewers.tile(crowd.entity(i));
        }
        viewers.eyes.get(worker).prefetched = sum;
        for (int i = from; i < to; i++) {
            int viewer = crowd.entity(i);
            boolean moves = crowd.hasStepped(i) && viewers.contains(viewer);
            workFlags[i] = (byte) (moves ? step(viewer, crowd.from(i), crowd.to(i)) : 0);
        }
    }

    /** Changes the viewer's own numbers, and returns flags for the work that is left. */
    private int step(int viewer, int from, int to) {
        if (viewers.tile(viewer) != from || tiles.size(viewer) > 1) {
            return IS_ELSEWHERE;
        }
        int left = (viewers.has(viewer, ViewerTable.QUEUED) ? 0 : JOINS_QUEUE)
                | (ViewerGrid.sameCell(viewers.reach(viewer), from, to) ? 0 : CHANGES_CELL);
        viewers.setTile(viewer, to);
        viewers.mark(viewer, ViewerTable.STALE | ViewerTable.QUEUED);
        return left;
    }
}
