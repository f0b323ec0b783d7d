package quiver.actions;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Sorts actions by due time, keeping ties in order of arrival, in constant time each.
 *
 * <p>Time is cut into spans of 1,024 ticks. The current span and the next are a ring with one list a tick, so most
 * actions are never touched between scheduling and firing. Later ones wait in levels of 64 lists: the level is the
 * highest base-64 digit in which their span differs from the ring's last, and the list is that digit. When the ring
 * moves on, one such list is sorted again. Two actions due together are thus always in the same list.
 *
 * <p>A list's bit is set when something is added, and cleared when the list is next seen to be empty.
 */
abstract class TimingWheel {
    /** The next due time when nothing is pending. */
    public static final long NEVER = Long.MAX_VALUE;

    private static final int SPAN_BITS = 10;
    private static final int SPAN_TICKS = 1 << SPAN_BITS;
    private static final int RING_TICKS = 2 * SPAN_TICKS;
    private static final int DIGIT_BITS = 6;
    private static final int LEVELS = 7;

    final ActionLists lists;

    private final IntConsumer noteIfEarliest = this::noteIfEarliest;
    private final int firstRingList;
    private final int firstLevelList;
    private final long[] ringBits = new long[RING_TICKS / Long.SIZE];
    private final long[] levelBits = new long[LEVELS];
    private long now;
    private long ringEnd = RING_TICKS;

    // The earliest action past the ring, while it is known, and a time before which none there is due.
    private long earliestFarTicket;
    private long earliestFarDue;

    TimingWheel(ActionLists lists) {
        this.lists = lists;

        firstRingList = lists.addLists(RING_TICKS + LEVELS * Long.SIZE);
        firstLevelList = firstRingList + RING_TICKS;
    }

    /** The current tick. */
    public final long now() {
        return now;
    }

    /** Jumps to any time. Every list must be empty. */
    void jumpTo(long tick) {
        now = tick;
        ringEnd = (tick >> SPAN_BITS << SPAN_BITS) + RING_TICKS;
        Arrays.fill(ringBits, 0);
        Arrays.fill(levelBits, 0);
        earliestFarDue = 0;
        earliestFarTicket = ActionQueue.NO_TICKET;
    }

    /** The list of actions due now. */
    int dueNow() {
        return firstRingList + ringIndex(now);
    }

    /** False if {@link #dueNow} is certainly empty. */
    boolean mayHaveDueNow() {
        return (ringBits[ringIndex(now) >> 6] >>> now & 1) != 0;
    }

    /** The list to which an action due at this time is about to be added. */
    int listFor(long due) {
        if (due >= ringEnd) {
            return farListFor(due);
        }
        int index = ringIndex(due);
        ringBits[index >> 6] |= 1L << index;
        return firstRingList + index;
    }

    /**
     * With nothing left due now, moves to the next tick that may have an action, unless the limit comes first.
     *
     * @return false if nothing is due up to the limit, which is then the time
     */
    boolean stepTowards(long limit) {
        int index = ringIndex(now);
        long word = ringBits[index >> 6] & ~(1L << index);
        ringBits[index >> 6] = word;
        long nextWord = ringBits[ringIndex(now + Long.SIZE) >> 6];
        // The marks of the next 64 ticks, from two words, so that there is no branch on where a word ends.
        long tick = now + Long.numberOfTrailingZeros(word >>> index | nextWord << 1 << ~index);
        if (tick > limit) {
            moveTo(limit);
            return false;
        }
        moveTo(tick - now < Long.SIZE ? tick : nextStopAfterLull(limit));
        return true;
    }

    /** When the next action is due, or {@link #NEVER}. */
    long nextDueInWheel() {
        for (long tick = nextMarkedTick(now, ringEnd); tick < ringEnd; tick = nextMarkedTick(tick + 1, ringEnd)) {
            if (!lists.isEmpty(firstRingList + ringIndex(tick))) {
                return tick;
            }
        }
        int known = lists.slotOf(earliestFarTicket);
        if (known == ActionPool.NO_SLOT || lists.due(known) != earliestFarDue) {
            findEarliestFar();
        }
        return earliestFarDue;
    }

    /** Visits the actions in the ring that are due after now, in firing order. */
    void forEachLaterInRing(IntConsumer visitor) {
        for (long tick = now + 1; tick < ringEnd; tick++) {
            lists.forEach(firstRingList + ringIndex(tick), visitor);
        }
    }

    /** Visits the actions past the ring. Those due together come in firing order. */
    void forEachPastRing(IntConsumer visitor) {
        for (int list = 0; list < LEVELS * Long.SIZE; list++) {
            lists.forEach(firstLevelList + list, visitor);
        }
    }

    private void moveTo(long tick) {
        now = tick;
        if (tick >= ringEnd - SPAN_TICKS) {
            turnRing();
        }
    }

    private long nextStopAfterLull(long limit) {
        long tick = nextMarkedTick(now + Long.SIZE, Math.min(limit, ringEnd));
        // With an empty ring, go straight to the span before anything else can be due.
        return tick < ringEnd ? tick : Math.min(limit, (earliestLevelSpan() - 1) << SPAN_BITS);
    }

    private void turnRing() {
        long lastSpan = (now >> SPAN_BITS) + 1;
        while (lastRingSpan() < lastSpan) {
            extendRing(Math.min(lastSpan, earliestLevelSpan()));
        }
    }

    private void findEarliestFar() {
        long bound = earliestFarDue;
        earliestFarTicket = ActionQueue.NO_TICKET;
        earliestFarDue = NEVER;
        int earliest = earliestLevelList();
        if (earliest >= 0) {
            noteIfEarliest(lists.first(firstLevelList + earliest));
            // Among many that are due together, this spares a search each time that the first is cancelled.
            if (earliestFarDue > bound) {
                lists.forEach(firstLevelList + earliest, noteIfEarliest);
            }
        }
    }

    private void noteIfEarliest(int slot) {
        if (lists.due(slot) < earliestFarDue) {
            earliestFarDue = lists.due(slot);
            earliestFarTicket = lists.ticket(slot);
        }
    }

    /** The first tick from {@code from} whose bit is set, or {@code end} if there is none before it. */
    private long nextMarkedTick(long from, long end) {
        for (long tick = from; tick < end; tick = (tick | 63) + 1) {
            long marks = ringBits[ringIndex(tick) >> 6] >>> tick;
            if (marks != 0) {
                return Math.min(tick + Long.numberOfTrailingZeros(marks), end);
            }
        }
        return end;
    }

    private void extendRing(long span) {
        int list = firstLevelList + levelList(span);
        ringEnd = (span + 1) << SPAN_BITS;
        for (int slot; (slot = lists.poll(list)) != ActionPool.NO_SLOT; ) {
            lists.append(listFor(lists.due(slot)), slot);
        }
    }

    private int farListFor(long due) {
        if (due < earliestFarDue) {
            earliestFarDue = due;
            earliestFarTicket = ActionQueue.NO_TICKET;
        }
        int list = levelList(due >> SPAN_BITS);
        levelBits[list >> 6] |= 1L << list;
        return firstLevelList + list;
    }

    private int levelList(long span) {
        int level = (63 - Long.numberOfLeadingZeros(span ^ lastRingSpan())) / DIGIT_BITS;
        return level << 6 | (int) (span >> (level * DIGIT_BITS) & 63);
    }

    /** The first span of the earliest list past the ring; beyond all time if there is none. */
    private long earliestLevelSpan() {
        int list = earliestLevelList();
        if (list < 0) {
            return NEVER >> SPAN_BITS;
        }
        int shift = (list >> 6) * DIGIT_BITS;
        return ((lastRingSpan() >> shift & ~63) | (list & 63)) << shift;
    }

    private int earliestLevelList() {
        for (int level = 0; level < LEVELS; level++) {
            for (; levelBits[level] != 0; levelBits[level] &= levelBits[level] - 1) {
                int list = level << 6 | Long.numberOfTrailingZeros(levelBits[level]);
                if (!lists.isEmpty(firstLevelList + list)) {
                    return list;
                }
            }
        }
        return -1;
    }

    private long lastRingSpan() {
        return (ringEnd >> SPAN_BITS) - 1;
    }

    private static int ringIndex(long tick) {
        return (int) tick & (RING_TICKS - 1);
    }
}
