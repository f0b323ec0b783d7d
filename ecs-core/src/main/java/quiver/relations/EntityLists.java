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
 *   <li>A short list moves its earlier members on by one slot, so removing the oldest moves none. It creeps through its
 *       block that way, and slides back, or grows, when it reaches the end.
 *   <li>A long one leaves a hole, until holes outnumber members. Its block has a second half, with the number of holes and
 *       then a Fenwick tree that counts them, so that a member can still be found by its index.
 * </ul>
 */
final class EntityLists {
    private static final int MIN_CAPACITY = 4;
    private static final int SHORT_CAPACITY = 64;
    private static final int HOLE = -1;

    /** A list that grows from nothing takes blocks that add up to at most this many slots a member. */
    private static final int MOST_SLOTS_PER_MEMBER = 8;

    // A header is one long, which is 0 while the list is empty:
    // | slots before the first member : 6 | the block's start / 4 : 27 | log2 of its capacity : 5 | count : 26 |
    private static final int CAPACITY_SHIFT = 26;
    private static final int START_SHIFT = 31;
    private static final int START_BITS = 27;
    private static final int HEAD_SHIFT = START_SHIFT + START_BITS;
    private static final int MAX_COUNT = (1 << CAPACITY_SHIFT) - 1;

    private final BlockPool pool = new BlockPool(MIN_CAPACITY << START_BITS);
    private final MemberSlots memberSlots;
    private long[] headers = {};

    EntityLists(IdArrays arrays, MemberSlots memberSlots) {
        this.memberSlots = memberSlots;
        arrays.add(new long[1], grown -> headers = grown);
    }

    /** Answers for any int. */
    int count(int owner) {
        return countOf(headerOf(owner));
    }

    boolean contains(int owner, int member) {
        return memberSlots.contains(owner, member);
    }

    int get(int owner, int index) {
        long header = headerOf(owner);
        Objects.checkIndex(index, countOf(header));
        return pool.slots[firstOf(header) + (isShort(header) ? index : slotAmongHoles(header, index))];
    }

    /** The last member of a list that has one. */
    int last(int owner) {
        long header = headers[owner];
        return pool.slots[firstOf(header) + slotsInUse(header) - 1];
    }

    IntBag copy(int owner, IntBag into) {
        int count = count(owner);
        if (into.getCapacity() < count) {
            into.ensureCapacity(count + count / 2);
        }
        into.setSize(count);
        copyMembers(headerOf(owner), into.getData(), 0);
        return into;
    }

    /** The list must not have the member yet. */
    void add(int owner, int member) {
        long header = headers[owner];
        if (header != 0 && isShort(header) && headOf(header) + countOf(header) < capacityOf(header)) {
            headers[owner] = header + 1;
            pool.slots[firstOf(header) + countOf(header)] = member;
            memberSlots.add(owner, member);
        } else {
            addToFullOrLong(owner, member);
        }
    }

    /** The list must have the member. */
    void remove(int owner, int member) {
        long header = headers[owner] - 1;
        if (isShort(header) && countOf(header) > 0) {
            shiftOut(header, member);
            headers[owner] = header + (1L << HEAD_SHIFT);
        } else {
            removeFromLongOrEmpty(owner, member);
        }
        memberSlots.remove(owner, member);
    }

    void reserve(int members) {
        pool.reserve(Math.multiplyExact(members, MOST_SLOTS_PER_MEMBER));
        memberSlots.reserve(members);
    }

    /** Call when every list is empty, so that blocks of one size can serve lists of another. */
    void mergeFreeBlocks() {
        pool.clear();
    }

    private void addToFullOrLong(int owner, int member) {
        if (countOf(headers[owner]) == MAX_COUNT) {
            throw new IllegalStateException("Entity " + owner + " has " + MAX_COUNT + " links, and can have no more.");
        }
        makeRoomForOne(owner);
        long header = headers[owner]++;
        pool.slots[startOf(header) + slotsInUse(header)] = member;
        memberSlots.add(owner, member);
        if (!isShort(header)) {
            memberSlots.setSlot(owner, member, slotsInUse(header));
        }
    }

    private void makeRoomForOne(int owner) {
        long header = headers[owner];
        int count = countOf(header);
        if (headOf(header) >= count && count > 0) {
            System.arraycopy(pool.slots, firstOf(header), pool.slots, startOf(header), count);
            headers[owner] = header & (1L << HEAD_SHIFT) - 1;
        } else if (isShort(header) || slotsInUse(header) == capacityOf(header)) {
            relocate(owner, 2 * count);
        }
    }

    private void removeFromLongOrEmpty(int owner, int member) {
        long header = --headers[owner];
        int count = countOf(header);
        if (count == 0) {
            release(header);
            headers[owner] = 0;
            return;
        }
        leaveHole(header, memberSlots.slotOf(owner, member));
        if (holesOf(header) > count || count <= capacityOf(header) / 8) {
            relocate(owner, count + count / 3);
        }
    }

    /** From the first, each member moves on until the leaving one is overwritten. */
    private void shiftOut(long header, int member) {
        int[] slots = pool.slots;
        for (int at = firstOf(header), moving = slots[at]; moving != member; ) {
            int next = slots[++at];
            slots[at] = moving;
            moving = next;
        }
    }

    /** The count is already one less. A list never ends with a hole. */
    private void leaveHole(long header, int slot) {
        if (slot < slotsInUse(header)) {
            pool.slots[startOf(header) + slot] = HOLE;
            countHole(header, slot, 1);
        }
        while (pool.slots[startOf(header) + slotsInUse(header) - 1] == HOLE) {
            countHole(header, slotsInUse(header) - 1, -1);
        }
    }

    /** Moves a list to the first slots of a new block. */
    private void relocate(int owner, int leastCapacity) {
        long old = headers[owner];
        int count = countOf(old);
        int capacity = Math.max(MIN_CAPACITY, HashCommon.nextPowerOfTwo(leastCapacity));
        int start = pool.take(blockLength(capacity));
        if (count > 0) {
            copyMembers(old, pool.slots, start);
            release(old);
        }
        headers[owner] = (long) (start / MIN_CAPACITY) << START_SHIFT
                | (long) Integer.numberOfTrailingZeros(capacity) << CAPACITY_SHIFT
                | count;
        if (capacity > SHORT_CAPACITY) {
            Arrays.fill(pool.slots, start + capacity, start + 2 * capacity, 0);
            for (int slot = 0; slot < count; slot++) {
                memberSlots.setSlot(owner, pool.slots[start + slot], slot);
            }
        }
    }

    private void copyMembers(long header, int[] to, int at) {
        int[] slots = pool.slots;
        if (holesOf(header) == 0) {
            System.arraycopy(slots, firstOf(header), to, at, countOf(header));
            return;
        }
        for (int from = startOf(header), end = from + slotsInUse(header); from < end; from++) {
            to[at] = slots[from];
            at += slots[from] == HOLE ? 0 : 1;
        }
    }

    private void countHole(long header, int slot, int change) {
        int tree = treeOf(header);
        for (int node = slot + 1; node < capacityOf(header); node += node & -node) {
            pool.slots[tree + node] += change;
        }
        pool.slots[tree] += change;
    }

    private int slotAmongHoles(long header, int index) {
        if (holesOf(header) == 0) {
            return index;
        }
        int slot = 0;
        for (int step = capacityOf(header) / 2; step > 0; step /= 2) {
            int members = step - pool.slots[treeOf(header) + slot + step];
            if (members <= index) {
                slot += step;
                index -= members;
            }
        }
        return slot;
    }

    private long headerOf(int owner) {
        return owner >= 0 && owner < headers.length ? headers[owner] : 0;
    }

    private int holesOf(long header) {
        return isShort(header) ? 0 : pool.slots[treeOf(header)];
    }

    private int slotsInUse(long header) {
        return countOf(header) + holesOf(header);
    }

    private void release(long header) {
        pool.giveBack(startOf(header), blockLength(capacityOf(header)));
    }

    private static int blockLength(int capacity) {
        return capacity > SHORT_CAPACITY ? 2 * capacity : capacity;
    }

    private static int countOf(long header) {
        return (int) header & MAX_COUNT;
    }

    private static int capacityOf(long header) {
        return 1 << (int) (header >>> CAPACITY_SHIFT);
    }

    private static int startOf(long header) {
        return ((int) (header >>> START_SHIFT) & (1 << START_BITS) - 1) * MIN_CAPACITY;
    }

    /** It is always 0 for a long list. */
    private static int headOf(long header) {
        return (int) (header >>> HEAD_SHIFT);
    }

    private static int firstOf(long header) {
        return startOf(header) + headOf(header);
    }

    private static int treeOf(long header) {
        return startOf(header) + capacityOf(header);
    }

    private static boolean isShort(long header) {
        return capacityOf(header) <= SHORT_CAPACITY;
    }
}
