package quiver.paths;

import java.lang.ref.WeakReference;
import quiver.internal.listeners.Listeners;

/** The walk maps that follow something beside their terrain. They are held weakly, so they need no closing. */
final class Followers {
    private volatile Listeners<Entry> entries = Listeners.of();

    private static final class Entry extends WeakReference<WalkMap> {
        Entry(WalkMap map) {
            super(map);
        }
    }

    /** What to tell each map about two numbers, such as a tile's coordinates. */
    interface News {
        void tell(WalkMap map, int first, int second);
    }

    synchronized void add(WalkMap map) {
        entries = entries.filter(entry -> !entry.refersTo(null)).with(new Entry(map));
    }

    synchronized void remove(WalkMap map) {
        entries = entries.filter(entry -> !entry.refersTo(map));
    }

    void tell(News news, int first, int second) {
        for (Entry entry : entries.array()) {
            WalkMap map = entry.get();
            if (map != null) {
                news.tell(map, first, second);
            }
        }
    }
}
