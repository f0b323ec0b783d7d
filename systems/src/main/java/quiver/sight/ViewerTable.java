package quiver.sight;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.IntStream;

/**
 * The numbers of each of some {@link Viewers}, and the queue of those whose views have gone stale. They extend it rather
 * than hold one, which spares every step a load.
 */
abstract class ViewerTable {
    // A viewer's fields lie side by side, so that a step reads one cache line.
    static final int TILE = 0;
    static final int REACH = 1;
    static final int SLOT = 2;
    static final int FLAGS = 3;
    static final int FIELDS = 4;

    static final int PRESENT = 1;
    static final int STALE = 2;
    static final int QUEUED = 4;
    static final int JOINED_A_PARTY = 8;

    final IntArrayList queued = new IntArrayList();
    int[] fields = new int[0];
    int dequeued;
    int count;

    public final boolean contains(int viewer) {
        return viewer >= 0 && viewer < fields.length / FIELDS && has(viewer, PRESENT);
    }

    public final int count() {
        return count;
    }

    /** Reads what moving these viewers needs. Their numbers must be covered. */
    long prefetchPlaces(int[] viewers, int size) {
        long sum = 0;
        for (int i = 0; i < size; i++) {
            sum += fields[viewers[i] * FIELDS + TILE] + fields[viewers[i] * FIELDS + FLAGS];
        }
        return sum;
    }

    void markStale(int viewer) {
        if (!has(viewer, QUEUED)) {
            queued.add(viewer);
        }
        fields[viewer * FIELDS + FLAGS] |= STALE | QUEUED;
    }

    boolean has(int viewer, int flag) {
        return (fields[viewer * FIELDS + FLAGS] & flag) != 0;
    }

    void checkPresent(int viewer) {
        if (!contains(viewer)) {
            throw new IllegalArgumentException(viewer + " is not a viewer. Add it with a radius first.");
        }
    }

    /** Every viewer, in ascending order. */
    int[] numbers() {
        return IntStream.range(0, fields.length / FIELDS).filter(this::contains).toArray();
    }

    boolean isStale(int viewer) {
        return has(viewer, STALE);
    }

    void joinedParty(int viewer) {
        fields[viewer * FIELDS + FLAGS] |= JOINED_A_PARTY;
    }

    int reach(int viewer) {
        return fields[viewer * FIELDS + REACH];
    }

    /** The order in which stale views will be cast. A number keeps its place even if its view has been cast since. */
    int[] queue() {
        return queued.subList(dequeued, queued.size()).toIntArray();
    }

    void clearQueue() {
        for (int i = 0; i < queued.size(); i++) {
            fields[queued.getInt(i) * FIELDS + FLAGS] &= ~QUEUED;
        }
        queued.clear();
        dequeued = 0;
    }

    void enqueue(int viewer) {
        if (viewer < fields.length / FIELDS && !has(viewer, QUEUED)) {
            queued.add(viewer);
            fields[viewer * FIELDS + FLAGS] |= QUEUED;
        }
    }
}
