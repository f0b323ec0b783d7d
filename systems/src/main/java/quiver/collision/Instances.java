package quiver.collision;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import quiver.internal.ids.IdKeys;
import quiver.state.StateHasher;

/**
 * The instances, at 16 bytes a slot. Slot 0 is never used, so that 0 can end a list and be no id.
 *
 * <pre>
 * word 0   x: 32 | y: 32
 * word 1   generation: 24 | type: 16 | next: 24     type 0 is a free slot
 * id       slot: 32 | generation XOR key: 32
 * </pre>
 *
 * {@code next} links a live slot into the ring of its grid bucket, and a free one into the free list.
 *
 * <p>The key keeps ids apart from handles, tickets and the ids of other pools: see {@link IdKeys}. The top bit of a
 * generation says that it applies. Only an instance from a save that had no key lacks that bit, and so keeps its id.
 */
final class Instances {
    static final int NO_SLOT = 0;
    static final int SLOT_BITS = 24;
    static final int MAX_SLOT = (1 << SLOT_BITS) - 1;
    static final int MAX_TYPE = 0xFFFF;

    private static final int GENERATION_SHIFT = 40;
    static final int LAST_GENERATION = (1 << 24) - 1;
    static final int KEYED = 1 << 23;

    /** Until {@link Colliders#add} first issues an id. */
    static final int NO_KEY = 1;

    /** Leaves every id as it was before there were keys. */
    static final int LEGACY_KEY = 0;

    private static final int LEAST_GROWTH = 16;

    private final Object2IntOpenHashMap<ShapeTemplate> typeByTemplate = new Object2IntOpenHashMap<>(2);
    private ShapeTemplate[] templateByType = new ShapeTemplate[4];
    private long[] words;
    private int lastSlot;
    private int firstFree;
    private int size;
    private int key = NO_KEY;

    Instances(int capacity) {
        words = new long[2 * (capacity + 1)];
    }

    int size() {
        return size;
    }

    int capacity() {
        return words.length / 2 - 1;
    }

    /** The highest slot ever used. */
    int lastSlot() {
        return lastSlot;
    }

    /** Colliders are often filled before they have a world, so their first instance goes into the key too. */
    static int keyFor(long seed, ShapeTemplate first, float x, float y) {
        return IdKeys.forColliders(StateHasher.fold(StateHasher.fold(seed, first.fingerprint), position(x, y)));
    }

    int key() {
        return key;
    }

    void setKey(int key) {
        this.key = key;
    }

    int add(ShapeTemplate template, float x, float y) {
        if (firstFree == NO_SLOT && lastSlot == MAX_SLOT) {
            throw new IllegalStateException("Colliders holds at most " + MAX_SLOT + " instances. Remove some first.");
        }
        int type = typeOf(template);
        int slot = takeSlot();
        fill(slot, generation(slot) | KEYED, type, x, y);
        return slot;
    }

    private int takeSlot() {
        if (firstFree != NO_SLOT) {
            int slot = firstFree;
            firstFree = next(slot);
            return slot;
        }
        if (lastSlot == capacity()) {
            // Growing by a tenth keeps the slack within the budget of 24 bytes an instance.
            int grown = Math.min(MAX_SLOT, lastSlot + Math.max(LEAST_GROWTH, lastSlot / 10));
            words = Arrays.copyOf(words, 2 * (grown + 1));
        }
        return ++lastSlot;
    }

    private int typeOf(ShapeTemplate template) {
        int type = typeByTemplate.getInt(template);
        if (type != 0) {
            return type;
        }
        type = typeByTemplate.size() + 1;
        if (type > MAX_TYPE) {
            throw new IllegalStateException("Colliders takes at most " + MAX_TYPE
                    + " templates. Make one for each type of object, and share it between the instances.");
        }
        if (type == templateByType.length) {
            templateByType = Arrays.copyOf(templateByType, 2 * type);
        }
        templateByType[type] = template;
        typeByTemplate.put(template, type);
        return type;
    }

    void remove(int slot) {
        int generation = generation(slot);
        if (generation == LAST_GENERATION) {
            // Retired rather than wrapped around, so that no old id ever comes back to life.
            setTag(slot, generation, 0, NO_SLOT);
        } else {
            setTag(slot, generation + 1, 0, firstFree);
            firstFree = slot;
        }
        size--;
    }

    long id(int slot) {
        return slot == NO_SLOT ? Colliders.NONE : (long) slot << 32 | Integer.toUnsignedLong(lowHalf(slot));
    }

    private int lowHalf(int slot) {
        int generation = generation(slot);
        return generation >= KEYED ? generation ^ key : generation;
    }

    /** The slot of a live id, or NO_SLOT for any other number. */
    int slot(long id) {
        int slot = (int) (id >> 32);
        return slot > 0 && slot <= lastSlot && isLive(slot) && lowHalf(slot) == (int) id ? slot : NO_SLOT;
    }

    boolean isLive(int slot) {
        return type(slot) != 0;
    }

    ShapeTemplate template(int slot) {
        return templateByType[type(slot)];
    }

    float x(int slot) {
        return Float.intBitsToFloat((int) (words[2 * slot] >> 32));
    }

    float y(int slot) {
        return Float.intBitsToFloat((int) words[2 * slot]);
    }

    void setPosition(int slot, float x, float y) {
        words[2 * slot] = position(x, y);
    }

    private static long position(float x, float y) {
        return (long) Float.floatToRawIntBits(x) << 32 | Integer.toUnsignedLong(Float.floatToRawIntBits(y));
    }

    int next(int slot) {
        return (int) words[2 * slot + 1] & MAX_SLOT;
    }

    void setNext(int slot, int next) {
        words[2 * slot + 1] = (words[2 * slot + 1] & ~(long) MAX_SLOT) | next;
    }

    private int type(int slot) {
        return (int) (words[2 * slot + 1] >>> SLOT_BITS) & MAX_TYPE;
    }

    int generation(int slot) {
        return (int) (words[2 * slot + 1] >>> GENERATION_SHIFT);
    }

    private void setTag(int slot, int generation, int type, int next) {
        words[2 * slot + 1] = (long) generation << GENERATION_SHIFT | (long) type << SLOT_BITS | next;
    }

    /** Every template that has been used, in the order of first use. */
    List<ShapeTemplate> templates() {
        return List.of(Arrays.copyOfRange(templateByType, 1, 1 + typeByTemplate.size()));
    }

    /** In the order that they will be used. */
    int[] freeSlots() {
        IntArrayList free = new IntArrayList();
        for (int slot = firstFree; slot != NO_SLOT; slot = next(slot)) {
            free.add(slot);
        }
        return free.toIntArray();
    }

    /** Removes every instance, and has slots used from the lowest again. */
    void clear() {
        firstFree = NO_SLOT;
        size = 0;
        for (int slot = lastSlot; slot > NO_SLOT; slot--) {
            int generation = Math.min(generation(slot) + (isLive(slot) ? 1 : 0), LAST_GENERATION);
            setTag(slot, generation, 0, firstFree);
            firstFree = generation == LAST_GENERATION ? firstFree : slot;
        }
    }

    /** Becomes empty, with these generations from slot 1 on. Slots that are not free await {@link #fill}, or are retired. */
    void restart(int[] generations, int[] free) {
        words = new long[Math.max(words.length, 2 * (generations.length + 1))];
        lastSlot = generations.length;
        firstFree = NO_SLOT;
        size = 0;
        for (int slot = 1; slot <= lastSlot; slot++) {
            setTag(slot, generations[slot - 1], 0, NO_SLOT);
        }
        for (int i = free.length - 1; i >= 0; i--) {
            setNext(free[i], firstFree);
            firstFree = free[i];
        }
    }

    void fill(int slot, ShapeTemplate template, float x, float y) {
        fill(slot, generation(slot), typeOf(template), x, y);
    }

    private void fill(int slot, int generation, int type, float x, float y) {
        setTag(slot, generation, type, NO_SLOT);
        setPosition(slot, x, y);
        size++;
    }
}
