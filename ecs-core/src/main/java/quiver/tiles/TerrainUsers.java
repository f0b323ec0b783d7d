package quiver.tiles;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.stream.Stream;
import quiver.parallel.Guard;
import quiver.parallel.Workers;

/** The workers of the worlds that share a terrain. It holds them weakly, so that the threads of a dropped world end. */
final class TerrainUsers {
    private volatile User[] users = {};

    private static final class User extends WeakReference<Workers> {
        User(Workers workers) {
            super(workers);
        }
    }

    synchronized void add(Workers workers) {
        Stream<User> others = Arrays.stream(users).filter(user -> !user.refersTo(null) && !user.refersTo(workers));
        users = Stream.concat(others, Stream.of(new User(workers))).toArray(User[]::new);
    }

    void checkMayChange() {
        for (User user : users) {
            Workers workers = user.get();
            if (workers != null) {
                workers.guard().checkMayChange("change the terrain");
            }
        }
    }

    /** Waits for the loops that read the terrain in the background. */
    void finishLoops() {
        for (User user : users) {
            Workers workers = user.get();
            if (workers != null) {
                workers.finish();
            }
        }
    }

    boolean isInParallelCode() {
        for (User user : users) {
            Workers workers = user.get();
            if (workers != null && workers.guard().isInParallelCode()) {
                return true;
            }
        }
        return false;
    }

    boolean isInRenderingSystem() {
        for (User user : users) {
            Workers workers = user.get();
            if (workers != null && workers.guard().isDrawing() && isCaller(workers)) {
                return true;
            }
        }
        return false;
    }

    boolean isInSimulation() {
        for (User user : users) {
            Workers workers = user.get();
            if (workers != null && workers.guard().isSimulating() && isCaller(workers)) {
                return !isInRenderingSystem();
            }
        }
        return false;
    }

    private static boolean isCaller(Workers workers) {
        return workers.guard().currentWorker() != Guard.NO_WORKER;
    }
}
