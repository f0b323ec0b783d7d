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
    private static final int RING_TICKS = 2 << SPAN_BITS;
    private static final int DIGIT_BITS = 6;
    private static final int LEVELS = 7;

    final ActionLists lists;
    private final IntConsumer noteDue;
    private final int firstRingList;
    private final int firstLevelList;
    private final long[] ringBits = new long[RING_TICKS / Long.SIZE];
    private final long[] levelBits = new long[LEVELS];
    private long now;
    private long earliestDue;
    private long ringEnd = RING_TICKS;

    TimingWheel(ActionLists lists) {
        this.lists = lists;
        noteDue = slot -> earliestDue = Math.min(earliestDue, lists.due(slot));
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
    }

    /** The list of actions due now. */
    int dueNow() {
        return firstRingList + ringIndex(now);
    }

    /** The list to which an action due at this time is about to be added. */
    int listFor(long due) {
        if (due >= ringEnd) {
            return markLevelList(due >> SPAN_BITS);
        }
        int index = ringIndex(due);
        ringBits[index >> 6] |= 1L << index;
        return firstRingList + index;
    }

    /** With nothing left due now, moves towards a later limit, stopping no later than the next action. */
    void stepTowards(long limit) {
        int index = ringIndex(now);
        long word = ringBits[index >> 6] & ~(1L << index);
        ringBits[index >> 6] = word;
        long later = word >>> index;
        if (later != 0) {
            now = Math.min(now + Long.numberOfTrailingZeros(later), limit);
        } else {
            stepPastWord(limit);
        }
    }

    /** When the next action is due, or {@link #NEVER}. Past the ring this walks one list. */
    long nextDueInWheel() {
        for (long tick = nextMarkedTick(now, ringEnd); tick < ringEnd; tick = nextMarkedTick(tick + 1, ringEnd)) {
            if (!lists.isEmpty(firstRingList + ringIndex(tick))) {
                return tick;
            }
        }
        int list = earliestLevelList();
        earliestDue = NEVER;
        if (list >= 0) {
            lists.forEach(firstLevelList + list, noteDue);
        }
        return earliestDue;
    }

    /** Visits every action. Those due together come in firing order. */
    void forEach(IntConsumer visitor) {
        for (int list = firstRingList; list < firstLevelList + LEVELS * Long.SIZE; list++) {
            lists.forEach(list, visitor);
        }
    }

    private void stepPastWord(long limit) {
        long tick = nextMarkedTick((now | 63) + 1, Math.min(limit, ringEnd));
        if (tick == ringEnd) {
            // The ring is empty, so go straight to the span before anything else can be due.
            tick = Math.min(limit, (earliestLevelSpan() - 1) << SPAN_BITS);
        }
        now = tick;
        long lastSpan = (now >> SPAN_BITS) + 1;
        while (lastRingSpan() < lastSpan) {
            extendRing(Math.min(lastSpan, earliestLevelSpan()));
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
        for (int slot = lists.poll(list); slot != ActionPool.NO_SLOT; slot = lists.poll(list)) {
            lists.append(listFor(lists.due(slot)), slot);
        }
    }

    private int markLevelList(long span) {
        int list = levelList(span);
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
