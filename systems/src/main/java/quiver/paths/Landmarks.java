package quiver.paths;

import java.util.Arrays;
import java.util.concurrent.locks.StampedLock;
import org.jspecify.annotations.Nullable;
import quiver.tiles.Tile;

/**
 * The distances from each tile to a few far corners of its region. If one tile is 90 from a corner and another is 20, no
 * route between them costs under 70, which guides a search round what a straight line cannot see.
 *
 * <p>Long searches pay for them: each {@linkplain #earn earns} an allowance in proportion to its own work, which is spent
 * on flooding. So a game that asks only for short routes has none, and no request waits for a whole map to be flooded.
 * Routes do not depend on which are ready, so a thread that finds them in use by another just does without.
 *
 * <p>The bound holds as long as no two neighbours' distances differ by more than the step between them. A new wall leaves
 * that true. A cheaper tile is followed by a flood from there, which ends where distances stop falling. Bounds that have
 * grown loose are worked out afresh once searches have taken many times what that costs.
 */
final class Landmarks {
    static final int COUNT = 5;

    /** The most tiles of a map that gets any preparation. */
    static final int LARGEST_MAP = 2048 * 2048;

    private static final int ALLOWANCE_PER_WORK = 4;

    /** A few milliseconds of flooding. */
    private static final int GREATEST_ALLOWANCE = 1 << 16;

    private static final int SEARCHING_PER_RENEWAL = 32;
    private static final int ALL_READY = (1 << COUNT) - 1;
    private static final int IDLE = -1;

    private final WalkMap map;
    private final StampedLock lock = new StampedLock();

    // Searches add to these without the lock. An update that is lost only delays the work.
    private long allowance;
    private long searchedSinceRenewal;
    private int wantedAt = Tile.NONE;

    private @Nullable LandmarkFlood flood;

    /** How many of the map's changes each landmark has followed. */
    private final long[] followed = new long[COUNT];

    /** The tile in whose region landmarks were last placed. */
    private int placedFor = Tile.NONE;

    private long renewedAt;
    private long floodedSinceRenewal;
    private int flooding = IDLE;
    private boolean placing;

    /** While a region is being given its landmarks, the next to place. Otherwise {@link #COUNT}. */
    private int nextToPlace = COUNT;

    Landmarks(WalkMap map) {
        this.map = map;
    }

    boolean fitTheMap() {
        return map.terrain().width() * map.terrain().height() <= LARGEST_MAP;
    }

    /** Takes the memory now, with that of the regions' ids. */
    void allocate() {
        if (flood == null) {
            map.regions().count();
            lock.writeLock();
            try {
                flood();
            } finally {
                lock.tryUnlockWrite();
            }
        }
    }

    /** Takes note of a long search from this tile. */
    void earn(int start, long work) {
        allowance = Math.min(allowance + ALLOWANCE_PER_WORK * work, GREATEST_ALLOWANCE);
        searchedSinceRenewal += work;
        wantedAt = start;
    }

    /** Spends the allowance, if there is anything to do and no other thread is searching. */
    void advance() {
        if (allowance > 0 && hasWork() && lock.tryWriteLock() != 0) {
            try {
                allowance -= work(allowance);
            } finally {
                lock.tryUnlockWrite();
            }
        }
    }

    /** Does all that the region of this tile needs. */
    void complete(int tile) {
        lock.writeLock();
        try {
            wantedAt = tile;
            work(Long.MAX_VALUE);
        } finally {
            lock.tryUnlockWrite();
        }
    }

    /** The distances, which hold still until {@link #giveBack}, or null if there are none or they are being worked on. */
    @Nullable
    LandmarkFlood tryBorrow() {
        return flood != null && lock.tryReadLock() != 0 ? flood : null;
    }

    void giveBack() {
        lock.tryUnlockRead();
    }

    /** A hint, since it reads without the lock. */
    private boolean hasWork() {
        LandmarkFlood existing = flood;
        return existing == null
                || ready() != ALL_READY
                || nextToPlace < COUNT
                || lacksLandmarks(existing, wantedAt)
                || isLoose();
    }

    private boolean lacksLandmarks(LandmarkFlood existing, int tile) {
        return map.canStand(Tile.x(tile), Tile.y(tile)) && !existing.hasReached(tile);
    }

    private boolean isLoose() {
        return renewedAt != map.changes().count() && searchedSinceRenewal > SEARCHING_PER_RENEWAL * floodedSinceRenewal;
    }

    /** One bit for each landmark whose distances can be relied on. */
    int ready() {
        int ready = 0;
        for (int landmark = 0; landmark < COUNT; landmark++) {
            ready |= followed[landmark] == map.changes().count() && landmark != flooding ? 1 << landmark : 0;
        }
        return ready;
    }

    private long work(long budget) {
        LandmarkFlood floods = flood();
        ChangeLog changes = map.changes();
        long oldest = changes.count();
        for (long change : followed) {
            oldest = Math.min(oldest, change);
        }
        if (!changes.remembersFrom(oldest) || (nextToPlace == COUNT && isLoose())) {
            renew(floods);
        }
        long done = 0;
        while (done < budget && (flooding != IDLE || startNextFlood(floods))) {
            long steps = floods.advance(budget - done);
            done += steps;
            floodedSinceRenewal += placing ? steps : 0;
            if (placing && floods.needsCoarserUnits()) {
                renew(floods);
            } else if (floods.isDone()) {
                flooding = IDLE;
                placing = false;
            }
        }
        return done;
    }

    private boolean startNextFlood(LandmarkFlood floods) {
        ChangeLog changes = map.changes();
        for (int landmark = 0; landmark < COUNT; landmark++) {
            if (followed[landmark] != changes.count()) {
                floods.startRepair(landmark, changes, followed[landmark]);
                followed[landmark] = changes.count();
                flooding = landmark;
                return true;
            }
        }
        int wanted = wantedAt;
        if (nextToPlace < COUNT) {
            floods.startPlacing(nextToPlace, floods.farthest());
        } else if (lacksLandmarks(floods, wanted)) {
            placedFor = wanted;
            wantedAt = Tile.NONE;
            nextToPlace = 0;
            // A region's id is its first tile, which lies on its upper edge.
            floods.startPlacing(0, map.regions().idAt(Tile.x(placedFor), Tile.y(placedFor)));
        } else {
            return false;
        }
        flooding = nextToPlace++;
        placing = true;
        return true;
    }

    private void renew(LandmarkFlood floods) {
        floods.clear();
        renewedAt = map.changes().count();
        Arrays.fill(followed, renewedAt);
        searchedSinceRenewal = 0;
        floodedSinceRenewal = 0;
        flooding = IDLE;
        placing = false;
        nextToPlace = COUNT;
        wantedAt = placedFor;
    }

    private LandmarkFlood flood() {
        if (flood == null) {
            flood = new LandmarkFlood(map);
            renewedAt = map.changes().count();
            Arrays.fill(followed, renewedAt);
        }
        return flood;
    }
}
