package quiver.relations;

import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.Objects;
import quiver.internal.storage.IdArrays;

/**
 * For each entity, its <i>owner</i>, a list of other entities in the order they were added. Each list is one block of a
 * shared array, so reading it misses the cache twice however long it is. The size of the block decides how a removal keeps
 * the order.
 *
 * <ul>
 *   <li>A short list has a {@link SlotOrder}, and its members never move.
 *   <li>A medium one shifts its later members down.
 *   <li>A long one leaves a hole, until holes outnumber members. The second half of its block is a Fenwick tree that counts
 *       the holes, so that a member can still be found by its index.
 * </ul>
 */
final class EntityLists {
    private static final int MIN_CAPACITY = 4;
    private static final int MEDIUM_CAPACITY = 64;
    private static final int HOLE = -1;

    /** A list that grows from nothing takes blocks that add up to at most this many slots a member. */
    private static final int MOST_SLOTS_PER_MEMBER = 8;

    // An owner's header is two longs. The first has the count in its low 29 bits, the logarithm of the capacity in the
    // next
    // 5, and a quarter of the block's start in the rest. The second is a short list's order, or else the number of
    // holes.
    private static final int COUNT_BITS = 29;
    private static final int START_SHIFT = COUNT_BITS + 5;

    private final BlockPool pool = new BlockPool();
    private final MemberSlots memberSlots;
    private long[] headers = {};

    EntityLists(IdArrays arrays, MemberSlots memberSlots) {
        this.memberSlots = memberSlots;
        arrays.add(new long[2], grown -> headers = grown);
    }

    /** Answers for any int. */
    int count(int owner) {
        return owner >= 0 && owner < headers.length >> 1 ? countOf(headers[2 * owner]) : 0;
    }

    boolean contains(int owner, int member) {
        return memberSlots.contains(owner, member);
    }

    int get(int owner, int index) {
        Objects.checkIndex(index, count(owner));
        long block = headers[2 * owner];
        long extra = headers[2 * owner + 1];
        if (isShort(block)) {
            return pool.slots[startOf(block) + SlotOrder.slotAt(extra, index)];
        }
        return pool.slots[startOf(block) + (extra == 0 ? index : slotAmongHoles(block, index))];
    }

    /** The last member of a list that has one. */
    int last(int owner) {
        long block = headers[2 * owner];
        return isShort(block) ? get(owner, countOf(block) - 1) : pool.slots[startOf(block) + slotsInUse(owner) - 1];
    }

    IntBag copy(int owner, IntBag into) {
        int count = count(owner);
        if (into.getCapacity() < count) {
            into.ensureCapacity(count + count / 2);
        }
        into.setSize(count);
        if (count > 0) {
            copyMembers(owner, into.getData(), 0);
        }
        return into;
    }

    /** The list must not have the member yet. */
    void add(int owner, int member) {
        long block = headers[2 * owner];
        long extra = headers[2 * owner + 1];
        int count = countOf(block);
        int used = isShort(block) ? count : count + (int) extra;
        if (used == capacityOf(block) || count == 0) {
            relocate(owner, 2 * count);
            block = headers[2 * owner];
            extra = SlotOrder.ASCENDING;
            used = count;
        }
        int slot = isShort(block) ? SlotOrder.slotAt(extra, count) : used;
        headers[2 * owner] = block + 1;
        pool.slots[startOf(block) + slot] = member;
        memberSlots.put(owner, member, slot);
    }

    /** The list must have the member. */
    void remove(int owner, int member) {
        int slot = memberSlots.remove(owner, member);
        long block = --headers[2 * owner];
        if (!isShort(block)) {
            removeFromLarger(owner, member, slot);
        } else if (countOf(block) > 0) {
            headers[2 * owner + 1] = SlotOrder.moveBack(headers[2 * owner + 1], slot, countOf(block));
        } else {
            release(block);
        }
    }

    void reserve(int members) {
        pool.reserve(Math.multiplyExact(members, MOST_SLOTS_PER_MEMBER));
        memberSlots.reserve(members);
    }

    /** Call when every list is empty, so that blocks of one size can serve lists of another. */
    void mergeFreeBlocks() {
        pool.clear();
    }

    /** The count is already one less. */
    private void removeFromLarger(int owner, int member, int slot) {
        long block = headers[2 * owner];
        int count = countOf(block);
        if (capacityOf(block) <= MEDIUM_CAPACITY) {
            shiftOut(startOf(block) + count, member);
        } else {
            leaveHole(owner, slot);
        }
        if (headers[2 * owner + 1] > count || count <= Math.max(capacityOf(block) / 8, SlotOrder.MAX_SLOTS * 3 / 4)) {
            relocate(owner, count + count / 3);
        }
    }

    /** From the last, each member moves down until the leaving one is overwritten. Their noted slots go unused and stale. */
    private void shiftOut(int last, int member) {
        int[] slots = pool.slots;
        for (int at = last, moving = slots[at]; moving != member; ) {
            int below = slots[--at];
            slots[at] = moving;
            moving = below;
        }
    }

    /** A list never ends with a hole. */
    private void leaveHole(int owner, int slot) {
        int start = startOf(headers[2 * owner]);
        if (slot < slotsInUse(owner)) {
            pool.slots[start + slot] = HOLE;
            countHole(owner, slot, 1);
        }
        while (pool.slots[start + slotsInUse(owner) - 1] == HOLE) {
            countHole(owner, slotsInUse(owner) - 1, -1);
        }
    }

    /** Moves a list to the first slots of a new block. */
    private void relocate(int owner, int leastCapacity) {
        long old = headers[2 * owner];
        int count = countOf(old);
        int capacity = Math.max(MIN_CAPACITY, HashCommon.nextPowerOfTwo(leastCapacity));
        int start = pool.take(blockLength(capacity));
        if (count > 0) {
            copyMembers(owner, pool.slots, start);
            release(old);
        }
        headers[2 * owner] = (long) (start / MIN_CAPACITY) << START_SHIFT
                | (long) Integer.numberOfTrailingZeros(capacity) << COUNT_BITS
                | count;
        headers[2 * owner + 1] = capacity <= SlotOrder.MAX_SLOTS ? SlotOrder.ASCENDING : 0;
        if (capacity > MEDIUM_CAPACITY) {
            Arrays.fill(pool.slots, start + capacity, start + 2 * capacity, 0);
        }
        for (int slot = 0; slot < count; slot++) {
            memberSlots.put(owner, pool.slots[start + slot], slot);
        }
    }

    private void copyMembers(int owner, int[] to, int at) {
        int[] slots = pool.slots;
        long block = headers[2 * owner];
        int start = startOf(block);
        if (isShort(block)) {
            long order = headers[2 * owner + 1];
            for (int i = 0; i < countOf(block); i++) {
                to[at + i] = slots[start + SlotOrder.slotAt(order, i)];
            }
            return;
        }
        for (int from = start, end = start + slotsInUse(owner); from < end; from++) {
            to[at] = slots[from];
            at += slots[from] == HOLE ? 0 : 1;
        }
    }

    private void countHole(int owner, int slot, int change) {
        int capacity = capacityOf(headers[2 * owner]);
        int tree = startOf(headers[2 * owner]) + capacity;
        for (int node = slot + 1; node < capacity; node += node & -node) {
            pool.slots[tree + node] += change;
        }
        headers[2 * owner + 1] += change;
    }

    private int slotAmongHoles(long block, int index) {
        int tree = startOf(block) + capacityOf(block);
        int slot = 0;
        for (int step = capacityOf(block) / 2; step > 0; step /= 2) {
            int members = step - pool.slots[tree + slot + step];
            if (members <= index) {
                slot += step;
                index -= members;
            }
        }
        return slot;
    }

    /** Of a list that is not short. */
    private int slotsInUse(int owner) {
        return countOf(headers[2 * owner]) + (int) headers[2 * owner + 1];
    }

    private void release(long block) {
        pool.giveBack(startOf(block), blockLength(capacityOf(block)));
    }

    private static int blockLength(int capacity) {
        return capacity > MEDIUM_CAPACITY ? 2 * capacity : capacity;
    }

    private static int countOf(long block) {
        return (int) block & (1 << COUNT_BITS) - 1;
    }

    private static int capacityOf(long block) {
        return 1 << (block >>> COUNT_BITS & 31);
    }

    private static int startOf(long block) {
        return (int) (block >>> START_SHIFT) * MIN_CAPACITY;
    }

    private static boolean isShort(long block) {
        return capacityOf(block) <= SlotOrder.MAX_SLOTS;
    }
}
