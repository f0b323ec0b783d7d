package quiver.actions;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.function.IntConsumer;
import quiver.world.Handle;
import quiver.world.Prefetcher;
import quiver.world.QuiverWorld;

/**
 * A clock of an {@link ActionQueue}, counting whole ticks: milliseconds, turns or whatever a game likes. Advancing it
 * fires its due actions in time order, ties in the order scheduled, at a cost that follows their number and not the
 * time passed.
 *
 * <p>While an action fires, {@link #now()} is its due time. So delays scheduled from a handler are exact, and one long
 * advance does just what many short ones would.
 */
public final class Timeline extends TimingWheel {
    /** How long a chain of zero delays can be within one tick. Its next link is put off by one tick. */
    public static final int MAX_ZERO_DELAY_CHAIN = 64;

    /** How many more actions the queue may come to hold through the zero delays of one tick. */
    public static final int MAX_ZERO_DELAY_GROWTH = 1 << 20;

    private static final int NO_CEILING = Integer.MAX_VALUE;

    final ActionQueue queue;
    final Lookahead lookahead = new Lookahead();

    private final String name;

    private final int followUps;
    private int lastType;
    private int chainLength;
    private int sizeCeiling = NO_CEILING;
    private long goal;
    private long fired;
    private long repeatingTicket;
    private boolean advancing;
    private boolean halted;
    private boolean mayHaveFollowUps;

    Timeline(String name, ActionQueue queue, ActionLists lists) {
        super(lists);
        this.name = name;
        this.queue = queue;

        followUps = lists.addLists(1);
    }

    /** Defines a type of action whose delays are in this timeline's ticks. The name must be unique in the queue. */
    public ActionType define(String name, ActionHandler handler) {
        return queue.addType(name, this, handler);
    }

    /**
     * In a large world, always prefetches this for the targets of due actions. A timeline finds out by itself which of the
     * world's tables, components and services its handlers use, so this is for data that a game keeps elsewhere.
     */
    public void prefetchWith(Prefetcher prefetcher) {
        lookahead.add(prefetcher);
    }

    /** How many actions have fired on this timeline. */
    public long fired() {
        return fired;
    }

    /**
     * When the next action is due, even if its target has died since; or {@link #NEVER}. If that is over 1,024 ticks
     * away and has changed since the last call, finding it may read all the actions due at about that time. It
     * also tidies the queue as it searches, so a parallel loop may not call it.
     */
    public long nextDue() {
        queue.checkNotParallel("search for the next due action");
        return lists.isEmpty(followUps) ? nextDueInWheel() : now();
    }

    /**
     * Lets time pass and fires what falls due. If a handler throws, its action counts as fired, the exception is rethrown
     * here, and the next advance goes on from there and makes up the time.
     */
    public void advanceBy(long ticks) {
        queue.checkMayChange("advance a timeline");
        if (advancing) {
            throw new IllegalStateException("A handler cannot advance " + name + ", the timeline that is firing it.");
        }
        checkTicks(ticks, goal);
        goal += ticks;
        advancing = true;
        halted = false;
        try {
            if (mayHaveFollowUps || mayHaveDueNow() || stepTowards(goal)) {
                if (lists.outgrowsCache() || lookahead.isWorthwhile(queue)) {
                    fireMany();
                } else {
                    fireFew();
                }
            }
        } finally {
            advancing = false;
            chainLength = 0;
            repeatingTicket = ActionQueue.NO_TICKET;
        }
    }

    /** From a handler, ends the advance when that handler returns. Time stays at its tick, and the rest wait. */
    public void halt() {
        if (advancing) {
            halted = true;
            sizeCeiling = NO_CEILING;
            goal = now();
        }
    }

    /** In the handler of a repeating action, its ticket, with which it can cancel or reschedule itself. */
    public long repeatingTicket() {
        return repeatingTicket;
    }

    @Override
    public String toString() {
        return name;
    }

    long dueAfter(long delay) {
        return delay > 0 && delay <= ActionPool.MAX_TIME - now() ? now() + delay : dueAfterUnusual(delay);
    }

    /** Zero delays wait in a list of their own, so that chains of them can be counted. */
    int waitingListFor(long due) {
        if (due == now()) {
            mayHaveFollowUps = true;
            return followUps;
        }
        return listFor(due);
    }

    /** All its slots, in firing order. */
    int[] pending() {
        IntArrayList slots = new IntArrayList();
        IntConsumer keep = slots::add;
        lists.forEach(dueNow(), keep);
        lists.forEach(followUps, keep);
        forEachLaterInRing(keep);
        int sorted = slots.size();
        forEachPastRing(keep);
        int[] result = slots.toIntArray();
        sortByDue(result, sorted);
        return result;
    }

    /** How many actions were due when an advance stopped early. They fire before any zero delay. */
    int alreadyDue() {
        IntArrayList due = new IntArrayList();
        lists.forEach(dueNow(), due::add);
        return due.size();
    }

    /** The time that an advance which threw was to reach; otherwise now. */
    long goal() {
        return goal;
    }

    /** Every list must be empty. */
    void restart(long now, long goal, long fired) {
        jumpTo(now);
        this.goal = goal;
        this.fired = fired;
        mayHaveFollowUps = false;
        sizeCeiling = NO_CEILING;
    }

    // Sorting by a copy of the times reads each slot once, and each is a cache miss.
    private void sortByDue(int[] slots, int from) {
        int[] unsorted = Arrays.copyOfRange(slots, from, slots.length);
        long[] dueTimes = new long[unsorted.length];
        int[] order = new int[unsorted.length];
        for (int i = 0; i < order.length; i++) {
            dueTimes[i] = lists.due(unsorted[i]);
            order[i] = i;
        }
        LongArrays.radixSortIndirect(order, dueTimes, true);
        for (int i = 0; i < order.length; i++) {
            slots[from + i] = unsorted[order[i]];
        }
    }

    private long dueAfterUnusual(long delay) {
        checkTicks(delay, now());
        if (advancing && lists.size() >= sizeCeiling) {
            throw new IllegalStateException("Zero delays have added " + MAX_ZERO_DELAY_GROWTH + " actions at tick "
                    + now() + " of " + name + ". Look for a handler that schedules itself more than once.");
        }
        return now() + (chainLength >= MAX_ZERO_DELAY_CHAIN ? 1 : 0);
    }

    // One flat loop: in a loop for each tick, the JIT's preparations would cost more than a tick's lone action.
    private void fireFew() {
        for (int list = dueNow(); !halted; ) {
            int slot = lists.poll(list);
            if (slot != ActionPool.NO_SLOT) {
                fire(slot);
            } else if (findMoreDue()) {
                list = dueNow();
            } else {
                return;
            }
        }
    }

    private void fireMany() {
        do {
            fireReadingAhead(dueNow());
        } while (!halted && findMoreDue());
    }

    private void fireReadingAhead(int list) {
        lists.prefetchFront(list);
        int covered = lookahead.cover(lists, list, queue);
        for (int slot; !halted && (slot = lists.poll(list)) != ActionPool.NO_SLOT; ) {
            fire(slot);
            if (--covered == 0) {
                lookahead.fired();
                covered = lookahead.cover(lists, list, queue);
            }
        }
        lookahead.fired();
    }

    /** Once the actions due now have fired, goes on to their follow-ups or to a later tick. False at the goal. */
    private boolean findMoreDue() {
        if (mayHaveFollowUps) {
            promoteFollowUps();
            return true;
        }
        chainLength = 0;
        sizeCeiling = NO_CEILING;
        return stepTowards(goal);
    }

    private void promoteFollowUps() {
        // The ceiling outlasts an exception, so that a game which goes on does not grow by as much on each frame.
        sizeCeiling = Math.min(sizeCeiling, lists.size() + MAX_ZERO_DELAY_GROWTH);
        chainLength++;
        mayHaveFollowUps = false;
        for (int slot; (slot = lists.poll(followUps)) != ActionPool.NO_SLOT; ) {
            lists.append(listFor(now()), slot);
        }
    }

    private void fire(int slot) {
        long payload = lists.payload(slot);
        long target = lists.target(slot);
        ActionHandler handler = handlerOf(slot);
        int entity = target == Handle.NONE ? QuiverWorld.NO_ENTITY : queue.resolve(target);
        if (target != Handle.NONE && entity == QuiverWorld.NO_ENTITY) {
            lists.release(slot);
        } else if (lists.repeats(slot)) {
            repeatingTicket = lists.ticket(slot);
            requeue(slot, now() + lists.period(slot));
            fired++;
            handler.fire(entity, payload);
            repeatingTicket = ActionQueue.NO_TICKET;
        } else {
            lists.release(slot);
            fired++;
            handler.fire(entity, payload);
        }
    }

    // The branch lets the processor guess that the type is the last one again, and so follow the references to the
    // handler while it is still reading the action.
    private ActionHandler handlerOf(int slot) {
        if (lists.type(slot) != lastType) {
            lastType = lists.type(slot);
        }
        return queue.handler(lastType);
    }

    /** Gives a new due time to an action that is in no list. */
    void requeue(int slot, long due) {
        lists.setDue(slot, due);
        lists.append(waitingListFor(due), slot);
    }

    private void checkTicks(long ticks, long from) {
        if (ticks < 0 || ticks > ActionPool.MAX_TIME - from) {
            throw new IllegalArgumentException("A time on " + name + " must be from 0 to "
                    + (ActionPool.MAX_TIME - from) + " ticks, not " + ticks + ".");
        }
    }
}
