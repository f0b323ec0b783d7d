package quiver.relations;

import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.Objects;
import quiver.internal.storage.IdArrays;

/**
 * For each entity, its <i>owner</i>, a list of other entities in the order they were added. Each list is one block of a
 * shared array, so reading it misses the cache twice however long it is.
 *
 * <p>A short list is kept dense by shifting. In a long one a removal leaves a hole, until holes outnumber members. The
 * second half of its block is a Fenwick tree that counts the holes, so that a member can still be found by its index.
 */
final class EntityLists {
    private static final int MIN_CAPACITY = 4;
    private static final int SHORT_CAPACITY = 32;
    private static final int HOLE = -1;

    /** A list that grows from nothing takes blocks that add up to at most this many slots a member. */
    private static final int MOST_SLOTS_PER_MEMBER = 8;

    // An owner's header: where its block starts, how many members it has, how many holes, and room for how many.
    private static final int START = 0;
    private static final int COUNT = 1;
    private static final int HOLES = 2;
    private static final int CAPACITY = 3;
    private static final int STRIDE = 4;

    private final BlockPool pool = new BlockPool();
    private final MemberSlots memberSlots;
    private int[] headers = {};

    EntityLists(IdArrays arrays, MemberSlots memberSlots) {
        this.memberSlots = memberSlots;
        arrays.add(new int[STRIDE], grown -> headers = grown);
    }

    /** Answers for any int. */
    int count(int owner) {
        return owner >= 0 && owner < headers.length / STRIDE ? headers[owner * STRIDE + COUNT] : 0;
    }

    int get(int owner, int index) {
        Objects.checkIndex(index, count(owner));
        int header = owner * STRIDE;
        return pool.slots[headers[header + START] + (headers[header + HOLES] == 0 ? index : offsetOf(header, index))];
    }

    /** The last member of a list that has one. A list never ends with a hole. */
    int last(int owner) {
        return pool.slots[end(owner * STRIDE) - 1];
    }

    /** Only for lists whose slots are kept by pair. */
    boolean contains(int owner, int member) {
        int count = count(owner);
        if (count == 0) {
            return false;
        }
        int header = owner * STRIDE;
        if (isLong(header)) {
            return memberSlots.get(owner, member) != MemberSlots.NO_SLOT;
        }
        for (int slot = headers[header + START], end = slot + count; slot < end; slot++) {
            if (pool.slots[slot] == member) {
                return true;
            }
        }
        return false;
    }

    IntBag copy(int owner, IntBag into) {
        int count = count(owner);
        if (into.getCapacity() < count) {
            into.ensureCapacity(count + count / 2);
        }
        into.setSize(count);
        if (count > 0) {
            copyMembers(owner * STRIDE, into.getData(), 0);
        }
        return into;
    }

    /** The list must not have the member yet. */
    void add(int owner, int member) {
        int header = owner * STRIDE;
        int count = headers[header + COUNT];
        if (count + headers[header + HOLES] == headers[header + CAPACITY]) {
            relocate(owner);
        }
        int slot = end(header);
        pool.slots[slot] = member;
        headers[header + COUNT] = count + 1;
        if (isLong(header)) {
            memberSlots.put(owner, member, slot);
        }
    }

    /** The list must have the member. */
    void remove(int owner, int member) {
        int header = owner * STRIDE;
        if (isLong(header)) {
            removeFromLong(owner, member);
            return;
        }
        // From the end, each member moves down a slot, until the one that is overwritten is the one that leaves.
        int[] slots = pool.slots;
        int count = --headers[header + COUNT];
        int slot = headers[header + START] + count;
        for (int moving = slots[slot]; moving != member; ) {
            int below = slots[--slot];
            slots[slot] = moving;
            moving = below;
        }
        if (count == 0) {
            release(header);
            headers[header + CAPACITY] = 0;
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

    private void removeFromLong(int owner, int member) {
        int header = owner * STRIDE;
        int slot = memberSlots.get(owner, member);
        memberSlots.remove(owner, member);
        headers[header + COUNT]--;
        if (slot < end(header)) {
            pool.slots[slot] = HOLE;
            countHole(header, slot, 1);
        }
        while (headers[header + HOLES] > 0 && pool.slots[end(header) - 1] == HOLE) {
            countHole(header, end(header) - 1, -1);
        }
        int count = headers[header + COUNT];
        if (headers[header + HOLES] > count || count <= headers[header + CAPACITY] / 8) {
            relocate(owner);
        }
    }

    /** Moves a list, without its holes, to a block that it fills a quarter to a half of. */
    private void relocate(int owner) {
        int header = owner * STRIDE;
        int count = headers[header + COUNT];
        int capacity = Math.max(MIN_CAPACITY, HashCommon.nextPowerOfTwo(2 * count));
        int start = pool.take(blockLength(capacity));
        boolean wasLong = isLong(header);
        if (count > 0) {
            copyMembers(header, pool.slots, start);
            release(header);
        }
        headers[header + START] = start;
        headers[header + HOLES] = 0;
        headers[header + CAPACITY] = capacity;
        if (isLong(header)) {
            Arrays.fill(pool.slots, start + capacity, start + 2 * capacity, 0);
            for (int slot = start; slot < start + count; slot++) {
                memberSlots.put(owner, pool.slots[slot], slot);
            }
        } else if (wasLong) {
            for (int slot = start; slot < start + count; slot++) {
                memberSlots.remove(owner, pool.slots[slot]);
            }
        }
    }

    private void copyMembers(int header, int[] to, int at) {
        int[] slots = pool.slots;
        int start = headers[header + START];
        if (headers[header + HOLES] == 0) {
            System.arraycopy(slots, start, to, at, headers[header + COUNT]);
            return;
        }
        for (int slot = start, end = end(header); slot < end; slot++) {
            to[at] = slots[slot];
            at += slots[slot] == HOLE ? 0 : 1;
        }
    }

    private void countHole(int header, int slot, int change) {
        int capacity = headers[header + CAPACITY];
        int tree = headers[header + START] + capacity;
        for (int node = slot - headers[header + START] + 1; node < capacity; node += node & -node) {
            pool.slots[tree + node] += change;
        }
        headers[header + HOLES] += change;
    }

    /** How far into its block the member with this index lies. */
    private int offsetOf(int header, int index) {
        int capacity = headers[header + CAPACITY];
        int tree = headers[header + START] + capacity;
        int offset = 0;
        for (int step = capacity / 2; step > 0; step /= 2) {
            int members = step - pool.slots[tree + offset + step];
            if (members <= index) {
                offset += step;
                index -= members;
            }
        }
        return offset;
    }

    private void release(int header) {
        pool.giveBack(headers[header + START], blockLength(headers[header + CAPACITY]));
    }

    private int end(int header) {
        return headers[header + START] + headers[header + COUNT] + headers[header + HOLES];
    }

    private boolean isLong(int header) {
        return headers[header + CAPACITY] > SHORT_CAPACITY;
    }

    private static int blockLength(int capacity) {
        return capacity > SHORT_CAPACITY ? 2 * capacity : capacity;
    }
}
