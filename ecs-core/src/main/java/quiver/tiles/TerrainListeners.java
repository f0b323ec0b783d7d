package quiver.tiles;

import java.lang.ref.WeakReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.Failures;
import quiver.internal.listeners.Listeners;

/**
 * The listeners of a terrain: first those that it holds weakly, and then the rest. Any thread may add and
 * remove, since a reader such as a pathfinder adds one.
 */
final class TerrainListeners {
    private volatile Listeners<Entry> entries = Listeners.of();
    private boolean notifying;

    private static final class Entry extends WeakReference<TerrainListener> {
        /** Keeps an ordinary listener from being collected. */
        final @Nullable TerrainListener kept;

        Entry(TerrainListener listener, boolean weak) {
            super(Objects.requireNonNull(listener, "A listener cannot be null."));
            kept = weak ? null : listener;
        }
    }

    synchronized void add(TerrainListener listener, boolean weak) {
        Listeners<Entry> living = living();
        Listeners<Entry> before = weak ? living.filter(entry -> entry.kept == null) : living;
        entries = living.withAt(before.array().length, new Entry(listener, weak));
    }

    synchronized void remove(TerrainListener listener) {
        Listeners<Entry> living = living();
        Entry[] matches = living.filter(entry -> listener.equals(entry.get())).array();
        entries = matches.length == 0 ? living : living.without(matches[0]);
    }

    /** A change from within a listener would reach the later ones before the change that caused it. */
    void checkNotNotifying() {
        if (notifying) {
            throw new IllegalStateException("A TerrainListener cannot change the terrain. "
                    + "Store the change, and make it when set() or replace() has returned.");
        }
    }

    void tileChanged(int x, int y, TerrainType before, TerrainType after) {
        tell(x, y, before, after);
    }

    void terrainReplaced() {
        tell(0, 0, null, null);
    }

    private void tell(int x, int y, @Nullable TerrainType before, @Nullable TerrainType after) {
        Throwable failure = null;
        notifying = true;
        try {
            for (Entry entry : entries.array()) {
                TerrainListener listener = entry.get();
                try {
                    if (listener != null && before != null && after != null) {
                        listener.tileChanged(x, y, before, after);
                    } else if (listener != null) {
                        listener.terrainReplaced();
                    }
                } catch (Throwable e) {
                    failure = Failures.merge(failure, e);
                }
            }
        } finally {
            notifying = false;
        }
        Failures.throwIfAny(failure);
    }

    private Listeners<Entry> living() {
        return entries.filter(entry -> !entry.refersTo(null));
    }
}
