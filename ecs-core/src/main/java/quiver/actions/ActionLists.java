package quiver.actions;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * First-in first-out lists of pool slots, in chunks of one cache line: 15 slots and the position of the next chunk.
 * Unlike a linked list, a chunk names the coming actions in advance, so their cache misses overlap.
 *
 * <p>Removing a slot leaves a hole. When chunks run out and holes are many, they are squeezed out instead of growing,
 * which comes to constant time per removal. The lists take turns, until one frees a chunk. So a pause is short, and the
 * list that is squeezed has collected about twice the average share of holes.
 *
 * <p>It extends the pool rather than holding one because the JIT reloads every reference after each handler call.
 */
final class ActionLists extends ActionPool {
    private static final int CHUNK = 16;
    private static final int LINK = CHUNK - 1;
    private static final int HOLE = NO_SLOT;
    private static final int NO_CHUNK = -1;
    private static final int HEAD = 0;
    private static final int TAIL = 1;
    private static final int SPARE_HOLES = 1 << 15;
    private static final int SURVIVORS = 64 * LINK;
    private static final int REMOVALS = 64;
    private static final int RANK_LIST_SHIFT = 40;
    private static final int ACTIONS_IN_CACHE = 1 << 12;

    private final int[] survivors = new int[SURVIVORS + CHUNK];

    /** The positions of removed slots that are not holes yet. Whatever reads a list calls {@link #makeHoles} first. */
    private final int[] removals = new int[REMOVALS];

    private int removalCount;
    private int[] cells = {};
    /** For each list, the position of its first cell and the one after its last. */
    private int[] ends = {};

    /** For each chunk, its list and then a count that rises along the list. It is empty until {@link #rankChunks}. */
    private long[] ranks = {};

    private long chunksRanked;
    private int lastSqueezed;
    private int firstFreeChunk = NO_CHUNK;

    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads.
    private long prefetched;

    ActionLists() {
        addChunks(SPARE_HOLES / LINK);
    }

    /** Adds empty lists with consecutive numbers, and returns the first. A list always owns a chunk. */
    int addLists(int count) {
        int first = listCount();
        ends = Arrays.copyOf(ends, 2 * (first + count));
        addChunks(count);
        emptyListsFrom(first);
        return first;
    }

    /** Makes room for this many slots, and for the holes that may be left among them. */
    void reserve(int slots) {
        addChunks(Math.max(chunksFor(slots) - cells.length / CHUNK, 0));
    }

    /** Drops every action. Their tickets are never issued again. */
    void clear() {
        for (int slot = 0; slot < end(); slot += SLOT_LONGS) {
            if (isPending(slot)) {
                release(slot);
            }
        }

        // Prefetching reads old cells, which must not name slots that a smaller pool lacks.
        Arrays.fill(cells, NO_SLOT);
        removalCount = 0;
        firstFreeChunk = NO_CHUNK;
        freeChunksFrom(0);
        emptyListsFrom(0);
    }

    /** Drops every action, and will issue just these plain tickets, in this order, before it grows. */
    void restart(LongArrayList tickets) {
        clear();
        issueInOrder(tickets);
    }

    /** Adds a new action to a list, and returns its ticket. The pool must not be full. */
    long add(int list, long due, int type, long target, long payload) {
        int position = claimTail(list);
        cells[position] = nextSlot();
        return acquire(position, due, type, target, payload);
    }

    /** Adds an action that is in no list. */
    void append(int list, int slot) {
        int position = claimTail(list);
        cells[position] = slot;
        setPosition(slot, position);
    }

    // The hole is made later. Reading the position is a cache miss, and a write to an address that is not known yet
    // would hold up the reads after it.
    void remove(int slot) {
        removals[removalCount++] = position(slot);
        if (removalCount == REMOVALS) {
            makeHoles();
        }
    }

    /** Takes the first slot off a list, or gives {@link ActionPool#NO_SLOT}. */
    int poll(int list) {
        makeHoles();
        int position = head(list);
        for (int tail = tail(list); position != tail; ) {
            if (isLink(position)) {
                position = leaveChunk(position);
            }
            int slot = cells[position++];
            if (slot != HOLE) {
                setHead(list, position);
                return slot;
            }
        }
        setHead(list, chunkOf(position));
        setTail(list, chunkOf(position));
        return NO_SLOT;
    }

    boolean outgrowsCache() {
        return size() > ACTIONS_IN_CACHE;
    }

    /** Call before polling a whole list. */
    void prefetchFront(int list) {
        prefetch(chunkOf(head(list)));
    }

    /** Reads some of a list of slots in a loop that does nothing else, so that their cache misses overlap. */
    void prefetch(int[] slots, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += payload(slots[i]) + position(slots[i]);
        }
        prefetched = sum;
    }

    /** Copies the first slots of a list, as many as there are or as fit, and returns that number. */
    int peek(int list, int[] slots) {
        makeHoles();
        int count = 0;
        int position = head(list);
        int tail = tail(list);
        while (position != tail && count < slots.length) {
            position = pastLink(position);
            int end = chunkOf(position) == chunkOf(tail) ? tail : position | LINK;
            end = Math.min(end, position + slots.length - count);
            count = gather(position, end, slots, count);
            position = end;
        }
        return count;
    }

    /** The first slot of a list, or {@link ActionPool#NO_SLOT}. It drops the holes at the front on the way. */
    int first(int list) {
        int slot = poll(list);
        if (slot != NO_SLOT) {
            setHead(list, head(list) - 1);
        }
        return slot;
    }

    boolean isEmpty(int list) {
        return first(list) == NO_SLOT;
    }

    void forEach(int list, IntConsumer visitor) {
        makeHoles();
        for (int position = head(list); position != tail(list); position++) {
            position = pastLink(position);
            if (cells[position] != HOLE) {
                visitor.accept(cells[position]);
            }
        }
    }

    /** Keeps what {@link #compareOrder} needs, from now on. */
    void rankChunks() {
        ranks = new long[cells.length / CHUNK];
        for (int list = 0; list < listCount(); list++) {
            int chunk = chunkOf(head(list));
            for (; chunk != chunkOf(tail(list)); chunk = cells[chunk + LINK]) {
                rank(chunk, list);
            }
            rank(chunk, list);
        }
    }

    /** Orders pending slots by due time, then by list, and then as they stand in it, which is how a timeline fires them. */
    int compareOrder(int one, int other) {
        int order = Long.compare(due(one), due(other));
        order = order != 0 ? order : Long.compare(ranks[position(one) / CHUNK], ranks[position(other) / CHUNK]);
        return order != 0 ? order : Integer.compare(position(one), position(other));
    }

    private void rank(int chunk, int list) {
        if (ranks.length > 0) {
            ranks[chunk / CHUNK] = ((long) list << RANK_LIST_SHIFT) + chunksRanked++;
        }
    }

    private void makeHoles() {
        if (removalCount > 0) {
            for (int i = 0; i < removalCount; i++) {
                cells[removals[i]] = HOLE;
            }
            removalCount = 0;
        }
    }

    private int claimTail(int list) {
        int position = tail(list);
        if (isLink(position)) {
            position = extend(list);
        }
        setTail(list, position + 1);
        return position;
    }

    private int leaveChunk(int link) {
        int chunk = cells[link];
        freeChunk(chunkOf(link));
        prefetch(chunk);
        return chunk;
    }

    // Past the tail a chunk holds old slots and an old link, which are as safe to read.
    private void prefetch(int chunk) {
        if (outgrowsCache()) {
            long sum = cells[Math.max(cells[chunk + LINK], 0)];
            for (int i = 0; i < LINK; i++) {
                sum += payload(cells[chunk + i]) + position(cells[chunk + i]);
            }
            prefetched = sum;
        }
    }

    private int extend(int list) {
        if (firstFreeChunk == NO_CHUNK) {
            findChunks();
            if (!isLink(tail(list))) {
                return tail(list);
            }
        }
        int chunk = takeChunk(list);
        cells[tail(list)] = chunk;
        return chunk;
    }

    private void findChunks() {
        // Every chunk is in use, so what the slots do not need is holes.
        if (cells.length / CHUNK >= chunksFor(size())) {
            makeHoles();
            for (int left = listCount(); left > 0 && firstFreeChunk == NO_CHUNK; left--) {
                lastSqueezed = lastSqueezed + 1 < listCount() ? lastSqueezed + 1 : 0;
                if (head(lastSqueezed) != tail(lastSqueezed)) {
                    squeeze(lastSqueezed);
                }
            }
        }
        if (firstFreeChunk == NO_CHUNK) {
            addChunks(cells.length / CHUNK / 12);
        }
    }

    /** Gathers a list's slots, a batch at a time, and writes them back from the start of its first chunk. */
    private void squeeze(int list) {
        int tail = tail(list);
        int position = head(list);
        int kept = chunkOf(position);
        int count = 0;
        setHead(list, kept);
        for (; chunkOf(position) != chunkOf(tail); position = cells[position | LINK]) {
            count = position == chunkOf(position)
                    ? gatherChunk(position, count)
                    : gather(position, position | LINK, survivors, count);
            if (count >= SURVIVORS) {
                kept = writeBack(kept, count);
                count = 0;
            }
        }
        kept = writeBack(kept, gather(position, tail, survivors, count));
        for (int chunk = chunkOf(kept), next = cells[chunk + LINK]; chunk != chunkOf(tail); ) {
            chunk = next;
            next = cells[chunk + LINK];
            freeChunk(chunk);
        }
        setTail(list, kept);
    }

    // Holes fall at random, so this copies them too and then writes over them, rather than branch on each.
    private int gather(int from, int to, int[] slots, int count) {
        for (int position = from; position != to; position++) {
            int slot = cells[position];
            slots[count] = slot;
            count += -slot >>> 31;
        }
        return count;
    }

    // A loop of constant length is unrolled.
    private int gatherChunk(int chunk, int count) {
        for (int i = 0; i < LINK; i++) {
            int slot = cells[chunk + i];
            survivors[count] = slot;
            count += -slot >>> 31;
        }
        return count;
    }

    private int writeBack(int position, int count) {
        for (int i = 0; i < count; i++) {
            position = pastLink(position);
            cells[position] = survivors[i];
            setPosition(survivors[i], position++);
        }
        return position;
    }

    /** A round of squeezes visits every list and slot, so it waits for holes in proportion to both, and for some more. */
    private int holesAllowed(int slots) {
        return slots / 3 * 2 + 2 * listCount() + SPARE_HOLES;
    }

    private int chunksFor(int slots) {
        return listCount() + (slots + holesAllowed(slots)) / LINK + 4;
    }

    private int listCount() {
        return ends.length / 2;
    }

    private int head(int list) {
        return ends[2 * list + HEAD];
    }

    private int tail(int list) {
        return ends[2 * list + TAIL];
    }

    private void setHead(int list, int position) {
        ends[2 * list + HEAD] = position;
    }

    private void setTail(int list, int position) {
        ends[2 * list + TAIL] = position;
    }

    private void addChunks(int count) {
        int oldEnd = cells.length;
        cells = Arrays.copyOf(cells, oldEnd + count * CHUNK);
        ranks = ranks.length > 0 ? Arrays.copyOf(ranks, cells.length / CHUNK) : ranks;
        freeChunksFrom(oldEnd);
    }

    private void freeChunksFrom(int first) {
        for (int chunk = cells.length - CHUNK; chunk >= first; chunk -= CHUNK) {
            freeChunk(chunk);
        }
    }

    private void emptyListsFrom(int first) {
        for (int list = first; list < listCount(); list++) {
            setHead(list, takeChunk(list));
            setTail(list, head(list));
        }
    }

    private int takeChunk(int list) {
        int chunk = firstFreeChunk;
        rank(chunk, list);
        firstFreeChunk = cells[chunk + LINK];
        return chunk;
    }

    private void freeChunk(int chunk) {
        cells[chunk + LINK] = firstFreeChunk;
        firstFreeChunk = chunk;
    }

    private int pastLink(int position) {
        return isLink(position) ? cells[position] : position;
    }

    private static boolean isLink(int position) {
        return (position & LINK) == LINK;
    }

    private static int chunkOf(int position) {
        return position & -CHUNK;
    }
}
