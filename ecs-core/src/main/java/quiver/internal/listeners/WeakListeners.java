package quiver.internal.listeners;

import java.lang.ref.WeakReference;

/** The caches that follow something. They are held weakly, so they need no closing. Any thread may add or remove one. */
public final class WeakListeners<L> {
    private volatile Listeners<WeakReference<L>> entries = Listeners.of();

    /** What to tell each listener about two numbers, such as a tile's coordinates. */
    public interface News<L> {
        void tell(L listener, int first, int second);
    }

    public synchronized void add(L listener) {
        entries = entries.filter(entry -> !entry.refersTo(null)).with(new WeakReference<>(listener));
    }

    public synchronized void remove(L listener) {
        entries = entries.filter(entry -> !entry.refersTo(listener));
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public void tell(News<L> news, int first, int second) {
        for (WeakReference<L> entry : entries.array()) {
            L listener = entry.get();
            if (listener != null) {
                news.tell(listener, first, second);
            }
        }
    }
}
