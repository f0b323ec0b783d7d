package quiver.actions;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import quiver.state.StateHasher;
import quiver.world.Handle;
import quiver.world.QuiverWorld;

/**
 * A clock of an {@link ActionQueue}, counting whole ticks: milliseconds, turns or whatever a game likes. Advancing it
 * fires its due actions in time order, ties in the order scheduled, at a cost that follows their number and not the
 * time passed.
 *
 * <p>While an action fires, {@link #now} is its due time. So delays scheduled from a handler are exact, and one long
 * advance does just what many short ones would.
 */
public final class Timeline {
    /** How long a chain of zero delays can be within one tick. Its next link is put off by one tick. */
    public static final int MAX_ZERO_DELAY_CHAIN = 64;

    /** What {@link #nextDue} gives when nothing is pending. */
    public static final long NEVER = TimingWheel.NEVER;

    final ActionQueue queue;

    private final String name;
    private final ActionPool pool;
    private final TimingWheel wheel;
    private final int followUps;
    private int chainLength;
    private long goal;
    private long fired;
    private long repeatingTicket;
    private boolean advancing;
    private boolean halted;

    Timeline(String name, ActionQueue queue, ActionPool pool) {
        this.name = name;
        this.queue = queue;
        this.pool = pool;
        wheel = new TimingWheel(pool);
        followUps = pool.addLists(1);
    }

    /** Defines a type of action whose delays are in this timeline's ticks. The name must be unique in the queue. */
    public ActionType define(String name, ActionHandler handler) {
        return queue.addType(name, this, handler);
    }

    public long now() {
        return wheel.now();
    }

    /** How many actions have fired on this timeline. */
    public long fired() {
        return fired;
    }

    /** When the next action is due, even if its target has died since; or {@link #NEVER}. */
    public long nextDue() {
        return pool.isEmpty(followUps) ? wheel.nextDue() : now();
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
                wheel.stepTowards(goal);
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

    void add(int slot, long due) {
        if (due == now()) {
            pool.append(followUps, slot);
        } else {
            wheel.add(slot, due);
        }
    }

    void hashState(StateHasher hasher) {
        IntArrayList slots = new IntArrayList();
        wheel.forEach(slots::add);
        for (int slot = pool.next(followUps); slot != followUps; slot = pool.next(slot)) {
            slots.add(slot);
        }
        slots.removeIf((int slot) -> queue.hasDeadTarget(slot));
        slots.sort((int a, int b) -> Long.compare(pool.due(a), pool.due(b)));
        hasher.add(name).add(now()).add(goal);
        slots.forEach((int slot) -> hasher.add(pool.due(slot))
                .add(queue.typeOf(slot).name)
                .add(pool.target(slot))
                .add(pool.payload(slot))
                .add(pool.period(slot)));
    }

    /** Returns false if a handler halted. Zero delays wait in a list of their own so that chains can be counted. */
    private boolean fireDueNow() {
        int head = wheel.dueNow();
        for (chainLength = 0; ; chainLength++) {
            for (int slot = pool.next(head); slot != head; slot = pool.next(head)) {
                fire(slot);
                if (halted) {
                    return false;
                }
            }
            if (pool.isEmpty(followUps)) {
                return true;
            }
            pool.appendAll(head, followUps);
        }
    }

    private void fire(int slot) {
        long target = pool.target(slot);
        long payload = pool.payload(slot);
        ActionHandler handler = queue.typeOf(slot).handler;
        int entity = target == Handle.NONE ? QuiverWorld.NO_ENTITY : queue.resolve(target);
        if (target != Handle.NONE && entity == QuiverWorld.NO_ENTITY) {
            pool.release(slot);
            return;
        }
        repeatingTicket = ActionQueue.NO_TICKET;
        if (pool.repeats(slot)) {
            repeatingTicket = pool.ticket(slot);
            move(slot, now() + pool.period(slot));
        } else {
            pool.release(slot);
        }
        fired++;
        handler.fire(entity, payload);
    }

    void move(int slot, long due) {
        pool.unlink(slot);
        pool.setDue(slot, due);
        add(slot, due);
    }

    private void checkTicks(long ticks, long from) {
        if (ticks < 0 || ticks > ActionPool.MAX_TIME - from) {
            throw new IllegalArgumentException("A time on " + name + " must be from 0 to "
                    + (ActionPool.MAX_TIME - from) + " ticks, not " + ticks + ".");
        }
    }
}
