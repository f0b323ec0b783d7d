package quiver.sight;

import java.util.ArrayList;
import java.util.List;
import quiver.events.EventChannel;
import quiver.internal.listeners.Failures;

/**
 * Deltas on their way to subscribers. One that a subscriber causes waits until the one being delivered has reached
 * everybody, since deltas only add up in the order they happened.
 */
final class Outbox {
    /** A step of a party's member posts two: its own and the party's. */
    private final List<ViewDelta> deltas = new ArrayList<>(List.of(new ViewDelta(), new ViewDelta()));

    private final List<EventChannel<ViewDelta>> channels = new ArrayList<>(deltas.size());
    private int delivered;
    private boolean delivering;

    /** A delta to fill in, which the next {@link #deliver} publishes unless it is empty. */
    ViewDelta post(EventChannel<ViewDelta> channel, int viewer) {
        if (deltas.size() == channels.size()) {
            deltas.add(new ViewDelta());
        }
        ViewDelta delta = deltas.get(channels.size());
        channels.add(channel);
        delta.setViewer(viewer);
        return delta;
    }

    /** Sizes the deltas that are not in use for views of this many blocks. */
    void makeRoom(int wide, int high) {
        for (int i = channels.size(); i < deltas.size(); i++) {
            deltas.get(i).entered().clearToCover(0, 0, wide, high);
            deltas.get(i).left().clearToCover(0, 0, wide, high);
        }
    }

    void deliver() {
        if (delivering) {
            return;
        }
        Throwable failure = null;
        delivering = true;
        try {
            while (delivered < channels.size()) {
                EventChannel<ViewDelta> channel = channels.get(delivered);
                ViewDelta delta = deltas.get(delivered++);
                if (channel.hasSubscribers() && !delta.isEmpty()) {
                    try {
                        channel.publish(delta);
                    } catch (Throwable e) {
                        failure = Failures.merge(failure, e);
                    }
                }
            }
            channels.clear();
            delivered = 0;
        } finally {
            delivering = false;
        }
        Failures.throwIfAny(failure);
    }
}
