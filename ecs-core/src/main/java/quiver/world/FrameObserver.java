package quiver.world;

/** Is told as each part of a frame ends. A frame that throws is started but never finished. */
public interface FrameObserver {
    void frameStarted();

    /** The world has taken in the changes made since the last frame, and the first system is about to run. */
    void systemsStarted();

    /** The system at this index of {@link QuiverWorld#systems} has run, and its changes have been taken in. */
    void systemFinished(int index);

    void frameFinished();
}
