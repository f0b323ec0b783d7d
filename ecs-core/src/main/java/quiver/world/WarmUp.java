package quiver.world;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.internal.listeners.Failures;
import quiver.state.SaveException;
import quiver.state.Snapshot;

/**
 * Plays a small throwaway world on another thread while a large one is being built. A JVM's first frames and first load are
 * slow because their code has yet to be loaded and compiled, and this has that done on a core that would be idle.
 *
 * <pre>{@code
 * try (WarmUp warmUp = WarmUp.start(() -> buildLevel(3_000))) {
 *     world = buildLevel(100_000);
 * }
 * }</pre>
 *
 * <p>The small world should have the same systems and a few thousand entities. It must share no system, service, workers or
 * other changeable object with the real one. It is simulated without drawing, restored from its own snapshot, and disposed of.
 * On a machine with one processor, nothing is done.
 *
 * <p>A load also has long loops that a small world cannot warm up. HotSpot compiles those sooner with {@code
 * -XX:Tier3BackEdgeThreshold=2000}.
 */
public final class WarmUp implements AutoCloseable {
    private static final int FRAMES = 30;
    private static final int ROUNDS = 2;

    private final Thread thread;
    private volatile boolean closed;
    private @Nullable Throwable failure;

    private WarmUp(Supplier<QuiverWorld> build) {
        thread = new Thread(() -> play(build), "quiver-warm-up");
        thread.setDaemon(true);
    }

    /** Builds the small world and plays it, both on a new thread. That ends by itself after a second of play. */
    public static WarmUp start(Supplier<QuiverWorld> build) {
        WarmUp warmUp = new WarmUp(build);
        if (Runtime.getRuntime().availableProcessors() > 1) {
            warmUp.thread.start();
        }
        return warmUp;
    }

    /** Stops after the step in progress, waits for that, and throws whatever the small world threw. */
    @Override
    public void close() {
        closed = true;
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return;
        }
        Failures.throwIfAny(failure);
    }

    private void play(Supplier<QuiverWorld> build) {
        try {
            QuiverWorld world = build.get();
            try {
                for (int frame = 1; frame <= ROUNDS * FRAMES && !closed; frame++) {
                    world.simulate();
                    if (frame % FRAMES == 0 && !closed) {
                        saveAndLoad(world);
                    }
                }
            } finally {
                world.dispose();
            }
        } catch (Throwable e) {
            failure = e;
        }
    }

    private static void saveAndLoad(QuiverWorld world) {
        Snapshot snapshot;
        try {
            snapshot = world.snapshot();
        } catch (SaveException e) {
            // A game that is never saved may hold what cannot be.
            return;
        }
        world.restore(snapshot);
    }
}
