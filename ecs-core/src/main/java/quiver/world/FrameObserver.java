package quiver.world;

/**
 * Is told as each part of a frame ends. A frame that throws is started but never finished. If an observer throws, the
 * others are still told of that part, and the rest of the frame is skipped.
 */
public interface FrameObserver {
    default void frameStarted() {}

    /** The world has taken in the changes made since the last frame, and the first system is about to run. */
    default void systemsStarted() {}

    /** The system at this index of {@link QuiverWorld#systems} has run, and its changes have been taken in. */
    default void systemFinished(int index) {}

    default void frameFinished() {}
}
