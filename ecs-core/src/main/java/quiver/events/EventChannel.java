package quiver.events;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.Failures;
import quiver.internal.listeners.Listeners;
import quiver.internal.parallel.Guard;
import quiver.parallel.Workers;

/**
 * Delivers events of one type to its subscribers: at once, in the order they subscribed, and without allocating.
 *
 * <pre>{@code
 * Explosion event = explosions.obtain();
 * event.x = x;
 * event.y = y;
 * explosions.publish(event);
 * }</pre>
 *
 * <p>An event is a reused mutable object. The publisher sets every field, and a subscriber copies what it wants to
 * keep. A subscriber may publish, subscribe and unsubscribe; a change of subscribers applies from the next event. If
 * one throws, the rest still get the event, and then the publisher gets the exception.
 */
public final class EventChannel<E> {
    private final Supplier<E> factory;
    private final @Nullable Guard guard;
    private final List<E> eventByDepth = new ArrayList<>();
    private Listeners<Consumer<? super E>> subscribers = Listeners.of();
    private int depth;

    public EventChannel(Supplier<E> factory) {
        this(factory, null);
    }

    /** A channel that refuses to publish inside these workers' loops or while drawing, as a world's channels do. */
    public EventChannel(Supplier<E> factory, @Nullable Workers workers) {
        this.factory = factory;
        guard = workers == null ? null : Guard.of(workers);
    }

    public void subscribe(Consumer<? super E> subscriber) {
        checkNotParallel("change the subscribers of a channel");
        subscribers = subscribers.with(subscriber);
    }

    /** Takes the very object that subscribed: each {@code this::method} is a new one, so keep it in a field. */
    public void unsubscribe(Consumer<? super E> subscriber) {
        checkNotParallel("change the subscribers of a channel");
        subscribers = subscribers.without(subscriber);
    }

    /** Lets a publisher skip preparing an event that nobody would receive. */
    public boolean hasSubscribers() {
        return !subscribers.isEmpty();
    }

    /**
     * The event to fill in and publish next. It is never one that is still being delivered, but a second call before
     * publishing gives the same one: work out anything that may publish here before obtaining.
     */
    public E obtain() {
        checkNotParallel("publish events");
        while (eventByDepth.size() <= depth) {
            eventByDepth.add(factory.get());
        }
        return eventByDepth.get(depth);
    }

    /** Delivers an event from {@link #obtain}, or one that the publisher owns. */
    public void publish(E event) {
        if (guard != null) {
            guard.checkMayChange("publish events");
        }
        Throwable failure = null;
        depth++;
        try {
            for (Consumer<? super E> subscriber : subscribers.array()) {
                try {
                    subscriber.accept(event);
                } catch (Throwable e) {
                    failure = Failures.merge(failure, e);
                }
            }
        } finally {
            depth--;
        }
        Failures.throwIfAny(failure);
    }

    /** Whether it refuses events from parallel code, as a world's channels do. */
    public boolean isGuarded() {
        return guard != null;
    }

    private void checkNotParallel(String change) {
        if (guard != null) {
            guard.checkNotParallel(change);
        }
    }
}
