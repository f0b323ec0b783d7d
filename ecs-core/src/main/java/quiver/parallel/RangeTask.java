package quiver.parallel;

/** Work on numbered items, which {@link Workers} may cut into ranges and run at the same time. */
@FunctionalInterface
public interface RangeTask {
    /**
     * Handles items {@code from} to {@code to - 1}. It may read anything that no range writes, and write only what
     * belongs to its own items or to its worker.
     *
     * @param worker from 0 to {@link Workers#count()} - 1; no two ranges have the same worker at once
     */
    void run(int worker, int from, int to);
}
