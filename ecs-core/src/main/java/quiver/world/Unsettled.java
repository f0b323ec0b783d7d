package quiver.world;

/** Whether any table of a world has rows to move, so that a system that changed nothing costs one test. */
final class Unsettled {
    boolean any;
}
