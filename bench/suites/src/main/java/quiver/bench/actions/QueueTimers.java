package quiver.bench.actions;

import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.actions.Timeline;
import quiver.world.Handle;

/** Quiver's action queue. */
final class QueueTimers extends Timers {
    private final ActionQueue queue = new ActionQueue();
    private final Timeline time = queue.milliseconds();
    private final ActionType type = queue.define("timer", (entity, payload) -> fired(payload));

    QueueTimers(int pending) {
        queue.reserve(pending);
    }

    @Override
    long schedule(long due, long payload) {
        return queue.schedule(type, due - time.now(), Handle.NONE, payload);
    }

    @Override
    boolean cancel(long ticket) {
        return queue.cancel(ticket);
    }

    @Override
    void fireDue() {
        time.advanceBy(FRAME_MILLIS);
    }
}
