package quiver.parallel;

/**
 * Refuses a change whose outcome would depend on the threads or on the frame rate: one made by a parallel loop, by a
 * rendering system, or by another thread in the middle of a frame. Each {@link Workers} has one. A check that passes is
 * one comparison.
 */
public interface ChangeGuard {
    /**
     * Refuses a change to the simulation where none may be made. It does so on one thread too, so that the mistake does
     * not wait for a player's machine.
     *
     * @param change completes "A parallel loop cannot ..."
     */
    void checkMayChange(String change);

    /** As {@link #checkMayChange}, for a change that is no part of the simulation, and so is allowed while drawing. */
    void checkNotParallel(String change);
}
