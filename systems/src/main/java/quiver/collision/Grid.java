package quiver.collision;

import java.util.Arrays;
import java.util.Comparator;

/**
 * A loose, hashed grid. Each instance is filed once, in the cell that holds the centre of its bounds, on the level
 * that suits its size. Cells share one bucket for each slot, so memory follows the instances and not the map.
 *
 * <pre>
 * bucket   marks: 8 | last slot: 24
 * </pre>
 *
 * Each cell in a bucket sets one of its marks, so most looks at an empty cell end without reading an instance. A
 * bucket's slots form a ring in ascending order, whose last leads to its first.
 */
final class Grid {
    /** A block of 4x4 cells takes this many buckets in a row: about one cache line. */
    private static final int BLOCK_CELLS = 16;

    /** A ring no longer than this is simply walked. */
    private static final int SHORT_RING = 8;

    private static final long SPREAD_X = 0x9E3779B97F4A7C15L;
    private static final long SPREAD_Y = 0xC2B2AE3D27D4EB4FL;

    final Instances instances;

    /** Counts every change, so that a sweep can tell if its filter made one. */
    int edits;

    /** Steps taken along long rings since this was made: the measure of cost that tests use. */
    long steps;

    private GridLevel[] levels = {};
    private int[] buckets;

    Grid(Instances instances) {
        this.instances = instances;
        buckets = new int[instances.capacity() + BLOCK_CELLS];
    }

    /** Every level that has been used, from the smallest cells to the largest. */
    GridLevel[] levels() {
        return levels;
    }

    /** Files a slot that has just been added. */
    void add(int slot) {
        if (buckets.length == instances.capacity() + BLOCK_CELLS) {
            link(slot);
        } else {
            refile();
        }
    }

    /** Files every instance anew. */
    void refile() {
        edits++;
        if (buckets.length == instances.capacity() + BLOCK_CELLS) {
            Arrays.fill(buckets, 0);
        } else {
            buckets = new int[instances.capacity() + BLOCK_CELLS];
        }
        for (GridLevel level : levels) {
            level.count = 0;
        }
        for (int each = 1; each <= instances.lastSlot(); each++) {
            if (instances.isLive(each)) {
                link(each);
            }
        }
    }

    void move(int slot, float x, float y) {
        edits++;
        GridLevel level = levelOf(slot);
        int fromX = cellX(level, slot);
        int fromY = cellY(level, slot);
        instances.setPosition(slot, x, y);
        int toX = cellX(level, slot);
        int toY = cellY(level, slot);
        if (toX != fromX || toY != fromY) {
            unlink(slot, level, fromX, fromY);
            link(slot, level, toX, toY);
        }
    }

    void remove(int slot) {
        edits++;
        GridLevel level = levelOf(slot);
        unlink(slot, level, cellX(level, slot), cellY(level, slot));
    }

    private void unlink(int slot, GridLevel level, int cellX, int cellY) {
        level.count--;
        long hash = hash(level, cellX, cellY);
        int bucket = bucket(hash, cellX, cellY);
        if (instances.next(slot) == slot) {
            buckets[bucket] = 0;
            return;
        }
        int last = buckets[bucket] & Instances.MAX_SLOT;
        int previous = memberBefore(slot, bucket);
        instances.setNext(previous, instances.next(slot));
        last = slot == last ? previous : last;
        int marks = buckets[bucket] & ~Instances.MAX_SLOT;
        buckets[bucket] = (mayBeMarked(last, mark(hash)) ? marks : marks & ~mark(hash)) | last;
    }

    /** The last slot of a ring that holds all of this cell's instances, and perhaps those of other cells. */
    int ring(GridLevel level, int cellX, int cellY) {
        long hash = hash(level, cellX, cellY);
        int entry = buckets[bucket(hash, cellX, cellY)];
        return (entry & mark(hash)) == 0 ? Instances.NO_SLOT : entry & Instances.MAX_SLOT;
    }

    int cellX(GridLevel level, int slot) {
        return level.cellX(instances.x(slot) + instances.template(slot).bounds.x);
    }

    int cellY(GridLevel level, int slot) {
        return level.cellY(instances.y(slot) + instances.template(slot).bounds.y);
    }

    private void link(int slot) {
        edits++;
        GridLevel level = levelOf(slot);
        link(slot, level, cellX(level, slot), cellY(level, slot));
    }

    private void link(int slot, GridLevel level, int cellX, int cellY) {
        level.add(instances.template(slot).bounds, cellX, cellY);
        long hash = hash(level, cellX, cellY);
        int bucket = bucket(hash, cellX, cellY);
        int last = buckets[bucket] & Instances.MAX_SLOT;
        if (last == Instances.NO_SLOT) {
            instances.setNext(slot, slot);
        } else {
            int previous = slot > last ? last : memberBefore(slot, bucket);
            instances.setNext(slot, instances.next(previous));
            instances.setNext(previous, slot);
        }
        buckets[bucket] = (buckets[bucket] & ~Instances.MAX_SLOT) | mark(hash) | Math.max(last, slot);
    }

    /**
     * The member of a ring that leads, or would lead, to a slot no higher than its last. A link back would take three
     * more bytes an instance. Instead a walk along the ring races a scan down from the slot: the longer the ring, the
     * closer together its slots are.
     */
    private int memberBefore(int slot, int bucket) {
        int member = buckets[bucket] & Instances.MAX_SLOT;
        for (int walked = 0; instances.next(member) < slot; walked++) {
            member = instances.next(member);
            if (walked >= SHORT_RING) {
                steps++;
                int below = slot - 1 - (walked - SHORT_RING);
                if (instances.next(below) >= slot && instances.isLive(below) && bucketOf(below) == bucket) {
                    return below;
                }
            }
        }
        return member;
    }

    /** A mark that stays without need only costs a look, so a long ring keeps them all. */
    private boolean mayBeMarked(int last, int mark) {
        int member = last;
        for (int walked = 0; walked < SHORT_RING && mark(hashOf(member)) != mark; walked++) {
            member = instances.next(member);
            if (member == last) {
                return false;
            }
        }
        return true;
    }

    private GridLevel levelOf(int slot) {
        int key = instances.template(slot).gridLevel;
        for (GridLevel level : levels) {
            if (level.key == key) {
                return level;
            }
        }
        return addLevel(key);
    }

    private GridLevel addLevel(int key) {
        GridLevel level = new GridLevel(key);
        levels = Arrays.copyOf(levels, levels.length + 1);
        levels[levels.length - 1] = level;
        Arrays.sort(levels, Comparator.comparingDouble(GridLevel::cellArea).thenComparingInt(each -> each.key));
        return level;
    }

    private int bucketOf(int slot) {
        GridLevel level = levelOf(slot);
        return bucket(hashOf(slot), cellX(level, slot), cellY(level, slot));
    }

    private long hashOf(int slot) {
        GridLevel level = levelOf(slot);
        return hash(level, cellX(level, slot), cellY(level, slot));
    }

    /** The hash of the block around a cell. */
    private static long hash(GridLevel level, int cellX, int cellY) {
        long sum = (cellX >> 2) * SPREAD_X + (cellY >> 2) * SPREAD_Y + level.key;
        return (sum ^ (sum >>> 32)) * SPREAD_X;
    }

    private int bucket(long hash, int cellX, int cellY) {
        int blockStart = (int) (((hash >>> 32) * (buckets.length - BLOCK_CELLS + 1)) >>> 32);
        return blockStart + 4 * (cellY & 3) + (cellX & 3);
    }

    private static int mark(long hash) {
        return 1 << (Instances.SLOT_BITS + ((int) hash >>> 29));
    }
}
