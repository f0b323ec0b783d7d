package quiver.actions;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import quiver.world.Handle;
import quiver.world.Prefetcher;
import quiver.world.QuiverWorld;

/**
 * A clock of an {@link ActionQueue}, counting whole ticks: milliseconds, turns or whatever a game likes. Advancing it
 * fires its due actions in time order, ties in the order scheduled, at a cost that follows their number and not the
 * time passed.
 *
 * <p>While an action fires, {@link #now} is its due time. So delays scheduled from a handler are exact, and one long
 * advance does just what many short ones would.
 */
public final class Timeline extends TimingWheel {
    /** How long a chain of zero delays can be within one tick. Its next link is put off by one tick. */
    public static final int MAX_ZERO_DELAY_CHAIN = 64;

    final ActionQueue queue;

    private final String name;

    private final int followUps;
    private final Lookahead lookahead = new Lookahead();
    private int chainLength;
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

    /** In a large world, has this read ahead for the targets of due actions. Add what their handlers mostly use. */
    public void prefetchWith(Prefetcher prefetcher) {
        lookahead.add(prefetcher);
    }

    /** How many actions have fired on this timeline. */
    public long fired() {
        return fired;
    }

    /** When the next action is due, even if its target has died since; or {@link #NEVER}. */
    public long nextDue() {
        return lists.isEmpty(followUps) ? nextDueInWheel() : now();
    }

    /**
     * Lets time pass and fires what falls due. If a handler throws, its action counts as fired, the exception comes out
     * here, and the next advance goes on from there and makes up the time.
     */
    public void advanceBy(long ticks) {
        if (advancing) {
            throw new IllegalStateException("A handler cannot advance " + name + ", the timeline that is firing it.");
        }
        checkTicks(ticks, goal);
        goal += ticks;
        advancing = true;
        halted = false;
        try {
            while (fireDueNow() && now() < goal) {
                stepTowards(goal);
            }
        } finally {
            advancing = false;
            repeatingTicket = ActionQueue.NO_TICKET;
        }
    }

    /** From a handler, ends the advance when that handler returns. Time stays at its tick, and the rest wait. */
    public void halt() {
        if (advancing) {
            halted = true;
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
        checkTicks(delay, now());
        return now() + (delay == 0 && advancing && chainLength >= MAX_ZERO_DELAY_CHAIN ? 1 : delay);
    }

    /** Zero delays wait in a list of their own, so that chains of them can be counted. */
    int waitingListFor(long due) {
        if (due == now()) {
            mayHaveFollowUps = true;
            return followUps;
        }
        return listFor(due);
    }

    /** The slots that pass a test, in firing order. */
    int[] pending(IntPredicate test) {
        IntArrayList all = new IntArrayList();
        forEach(all::add);
        lists.forEach(followUps, all::add);
        int[] slots = IntStream.of(all.toIntArray()).filter(test).toArray();
        // Sorting by a copy of the times reads each slot once, and each is a cache miss.
        long[] dues = IntStream.of(slots).mapToLong(lists::due).toArray();
        int[] order = IntStream.range(0, slots.length).toArray();
        IntArrays.mergeSort(order, (a, b) -> Long.compare(dues[a], dues[b]));
        Arrays.setAll(order, i -> slots[order[i]]);
        return order;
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
    }

    /** Returns false if a handler halted. */
    private boolean fireDueNow() {
        int list = dueNow();
        lists.prefetchFront(list);
        for (chainLength = 0; ; chainLength++) {
            int covered = lookahead.cover(lists, list, queue);
            for (int slot; (slot = lists.poll(list)) != ActionPool.NO_SLOT; ) {
                fire(slot);
                if (halted) {
                    return false;
                }
                if (--covered == 0) {
                    covered = lookahead.cover(lists, list, queue);
                }
            }
            if (!mayHaveFollowUps) {
                return true;
            }
            mayHaveFollowUps = false;
            for (int slot; (slot = lists.poll(followUps)) != ActionPool.NO_SLOT; ) {
                lists.append(listFor(now()), slot);
            }
        }
    }

    private void fire(int slot) {
        long target = lists.target(slot);
        long payload = lists.payload(slot);
        ActionHandler handler = queue.typeOf(slot).handler;
        int entity = target == Handle.NONE ? QuiverWorld.NO_ENTITY : queue.resolve(target);
        if (target != Handle.NONE && entity == QuiverWorld.NO_ENTITY) {
            lists.release(slot);
            return;
        }
        repeatingTicket = ActionQueue.NO_TICKET;
        if (lists.repeats(slot)) {
            repeatingTicket = lists.ticket(slot);
            requeue(slot, now() + lists.period(slot));
        } else {
            lists.release(slot);
        }
        fired++;
        handler.fire(entity, payload);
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
