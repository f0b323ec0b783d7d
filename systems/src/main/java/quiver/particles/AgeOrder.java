package quiver.particles;

/**
 * The rows of a pool from oldest to newest, as a ring of links, so that rows can move and the oldest still be found.
 */
final class AgeOrder {
    private final int[] older;
    private final int[] newer;

    /** The link that closes the ring: the oldest row is newer than it, and the newest older. */
    private final int ends;

    AgeOrder(int capacity) {
        older = new int[capacity + 1];
        newer = new int[capacity + 1];
        ends = capacity;
        clear();
    }

    void clear() {
        link(ends, ends);
    }

    int oldest() {
        return newer[ends];
    }

    void addNewest(int row) {
        link(older[ends], row);
        link(row, ends);
    }

    void remove(int row) {
        link(older[row], newer[row]);
    }

    void move(int from, int to) {
        link(older[from], to);
        link(to, newer[from]);
    }

    private void link(int first, int second) {
        newer[first] = second;
        older[second] = first;
    }
}
