package quiver.collision;

import java.util.Arrays;

/**
 * A loose, hashed grid. Each instance is filed once, in the cell that holds the centre of its bounds, on the level
 * that suits its size. Cells share one bucket for each slot, so memory follows the instances and not the map.
 *
 * <pre>
 * bucket   marks: 8 | first slot: 24
 * </pre>
 *
 * Each cell in a bucket sets one of its marks, so most looks at an empty cell end without reading an instance.
 */
final class Grid {
    /** A block of 4x4 cells takes this many buckets in a row: about one cache line. */
    private static final int BLOCK_CELLS = 16;

    private static final long SPREAD_X = 0x9E3779B97F4A7C15L;
    private static final long SPREAD_Y = 0xC2B2AE3D27D4EB4FL;

    private final Instances instances;
    private GridLevel[] levels = {};
    private int[] buckets;

    Grid(Instances instances) {
        this.instances = instances;
        buckets = new int[instances.capacity() + BLOCK_CELLS];
    }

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
        GridLevel level = levelOf(slot);
        Bounds bounds = instances.template(slot).bounds;
        if (level.cell(x + bounds.x) == cellX(level, slot) && level.cell(y + bounds.y) == cellY(level, slot)) {
            instances.setPosition(slot, x, y);
        } else {
            remove(slot);
            instances.setPosition(slot, x, y);
            link(slot);
        }
    }

    void remove(int slot) {
        GridLevel level = levelOf(slot);
        level.count--;
        int bucket = bucket(hashOf(slot), cellX(level, slot), cellY(level, slot));
        int member = buckets[bucket] & Instances.MAX_SLOT;
        // Chaining the others anew also works out which marks remain.
        buckets[bucket] = 0;
        while (member != Instances.NO_SLOT) {
            int next = instances.next(member);
            if (member != slot) {
                push(bucket, member, hashOf(member));
            }
            member = next;
        }
    }

    /** The first slot of a chain that holds all of this cell's instances, and perhaps those of other cells. */
    int chain(GridLevel level, int cellX, int cellY) {
        long hash = hash(level, cellX, cellY);
        int entry = buckets[bucket(hash, cellX, cellY)];
        return (entry & mark(hash)) == 0 ? Instances.NO_SLOT : entry & Instances.MAX_SLOT;
    }

    int cellX(GridLevel level, int slot) {
        return level.cell(instances.x(slot) + instances.template(slot).bounds.x);
    }

    int cellY(GridLevel level, int slot) {
        return level.cell(instances.y(slot) + instances.template(slot).bounds.y);
    }

    private void link(int slot) {
        GridLevel level = levelOf(slot);
        int cellX = cellX(level, slot);
        int cellY = cellY(level, slot);
        level.add(instances.template(slot).bounds, cellX, cellY);
        long hash = hash(level, cellX, cellY);
        push(bucket(hash, cellX, cellY), slot, hash);
    }

    private void push(int bucket, int slot, long hash) {
        instances.setNext(slot, buckets[bucket] & Instances.MAX_SLOT);
        buckets[bucket] = (buckets[bucket] & ~Instances.MAX_SLOT) | mark(hash) | slot;
    }

    private GridLevel levelOf(int slot) {
        int index = instances.template(slot).gridLevel;
        while (levels.length <= index) {
            levels = Arrays.copyOf(levels, levels.length + 1);
            levels[levels.length - 1] = new GridLevel(levels.length - 1);
        }
        return levels[index];
    }

    private long hashOf(int slot) {
        GridLevel level = levelOf(slot);
        return hash(level, cellX(level, slot), cellY(level, slot));
    }

    /** The hash of the block around a cell. */
    private static long hash(GridLevel level, int cellX, int cellY) {
        long sum = (cellX >> 2) * SPREAD_X + (cellY >> 2) * SPREAD_Y + level.index;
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
