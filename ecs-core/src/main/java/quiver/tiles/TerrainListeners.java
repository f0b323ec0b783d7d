package quiver.tiles;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The listeners of a terrain: first those that it holds weakly, and then the rest. If one throws, the others are still
 * told, so that none goes stale. Any thread may add and remove, since a reader such as a pathfinder adds one.
 */
final class TerrainListeners {
    /** Replaced and never changed, so that a listener may add and remove while it is told. */
    private volatile Entry[] entries = {};

    private boolean telling;

    private static final class Entry extends WeakReference<TerrainListener> {
        /** Keeps an ordinary listener from being collected. */
        final @Nullable TerrainListener kept;

        Entry(TerrainListener listener, boolean weak) {
            super(listener);
            kept = weak ? null : listener;
        }
    }

    synchronized void add(TerrainListener listener, boolean weak) {
        Entry[] all =
                Stream.concat(living(), Stream.of(new Entry(listener, weak))).toArray(Entry[]::new);
        Arrays.sort(all, (a, b) -> Boolean.compare(a.kept != null, b.kept != null));
        entries = all;
    }

    @SuppressWarnings("ReferenceEquality")
    synchronized void remove(TerrainListener listener) {
        Entry first = living().filter(entry -> listener.equals(entry.get()))
                .findFirst()
                .orElse(null);
        entries = living().filter(entry -> entry != first).toArray(Entry[]::new);
    }

    /** A change from within a listener would reach the later ones before the change that caused it. */
    void checkNotTelling() {
        if (telling) {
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
        RuntimeException failure = null;
        telling = true;
        try {
            for (Entry entry : entries) {
                TerrainListener listener = entry.get();
                try {
                    if (listener != null && before != null && after != null) {
                        listener.tileChanged(x, y, before, after);
                    } else if (listener != null) {
                        listener.terrainReplaced();
                    }
                } catch (RuntimeException e) {
                    failure = failure == null ? e : failure;
                }
            }
        } finally {
            telling = false;
        }
        if (failure != null) {
            throw failure;
        }
    }

    private Stream<Entry> living() {
        return Arrays.stream(entries).filter(entry -> !entry.refersTo(null));
    }
}
