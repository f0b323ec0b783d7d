package quiver.world;

import org.jspecify.annotations.Nullable;

/** Whether any table of a world has rows to move, so that a system that changed nothing costs one test. */
final class Unsettled {
    boolean any;

    /** A write that may have been lost. It is reported once every row is in its place again. */
    @Nullable
    String contestedWrite;
}
