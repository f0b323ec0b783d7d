package quiver.bench.pictures;

/** One contender's way to draw a scene that changes with every frame. */
public interface Picture {
    /** Moves the scene on by a frame. It is the same work for all, and is not timed. */
    void advance();

    /** Hands the whole frame to OpenGL. */
    void submit();

    /** Waits until the frame has been drawn. */
    void finish();
}
