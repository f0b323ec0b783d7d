package quiver.cli;

import quiver.world.QuiverWorld;

/** Something to measure: a world, and the way to run one frame of it. */
interface Scenario extends AutoCloseable {
    QuiverWorld world();

    /** Runs one frame of the world, and whatever goes with it, such as input or showing the picture. */
    default void runFrame() {
        world().process();
    }

    @Override
    default void close() {}

    default void run(int frames, Progress progress) {
        for (int frame = 0; frame < frames; frame++) {
            runFrame();
            progress.step();
        }
    }
}
