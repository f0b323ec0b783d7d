package quiver.internal.world.artemis;

import com.artemis.utils.IntBag;
import quiver.internal.ids.IdSet;

/** The entities that may have changed since subscriptions were last updated, for as long as they are few. */
final class RecentIds {
    /** With more changes than this, Artemis' scans are a small part of its update. */
    static final int MOST = 2048;

    private final IdSet ids = new IdSet();
    private int room = MOST;

    void cover(int capacity) {
        ids.cover(capacity);
        ids.reserve(MOST);
    }

    void add(int entity) {
        if (room > 0) {
            room--;
            ids.add(entity);
        }
    }

    /** Notes that entities which it does not have may have changed. */
    void giveUp() {
        room = 0;
    }

    boolean isComplete() {
        return room > 0;
    }

    /** Starts afresh, and returns those that it had in ascending order. The list is good until the next call. */
    IntBag drain() {
        room = MOST;
        return ids.drain();
    }
}
