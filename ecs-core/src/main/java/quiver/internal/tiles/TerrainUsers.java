package quiver.internal.tiles;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import quiver.internal.parallel.Guard;
import quiver.internal.parallel.SafeToRead;
import quiver.parallel.Workers;
import quiver.tiles.Terrain;

/** The workers of the worlds that share a terrain. It holds them weakly, so that the threads of a dropped world end. */
@SafeToRead
public final class TerrainUsers {
    private volatile User[] users = {};
    private final Set<BitLayer> layers = Collections.newSetFromMap(new WeakHashMap<>());

    private static final class User extends WeakReference<Workers> {
        User(Workers workers) {
            super(workers);
        }
    }

    public static TerrainUsers of(Terrain terrain) {
        return BitLayer.of(terrain.walkLayer()).users;
    }

    public synchronized void add(Workers workers) {
        Stream<User> others = Arrays.stream(users).filter(user -> !user.refersTo(null) && !user.refersTo(workers));
        users = Stream.concat(others, Stream.of(new User(workers))).toArray(User[]::new);
    }

    public void checkMayChange(String action) {
        for (User user : users) {
            Workers workers = user.get();
            if (workers != null) {
                Guard.of(workers).checkMayChange(action);
            }
        }
    }

    /** Waits for the loops that read the terrain in the background. */
    public void finishLoops() {
        for (User user : users) {
            Workers workers = user.get();
            if (workers != null) {
                workers.finish();
            }
        }
    }

    /** Whether the caller is inside a parallel loop of a world that has the terrain, or makes scratch space for one. */
    public boolean isInParallelCode() {
        for (User user : users) {
            Workers workers = user.get();
            if (workers != null && Guard.of(workers).isInParallelCode()) {
                return true;
            }
        }
        return false;
    }

    /** Whether the caller is inside a rendering system of a world that has the terrain. */
    public boolean isInRenderingSystem() {
        for (User user : users) {
            Workers workers = user.get();
            if (workers != null && Guard.of(workers).isDrawing() && isCaller(workers)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the caller is inside a frame of a world that has the terrain, and not in a rendering system. */
    public boolean isInSimulation() {
        for (User user : users) {
            Workers workers = user.get();
            if (workers != null && Guard.of(workers).isSimulating() && isCaller(workers)) {
                return !isInRenderingSystem();
            }
        }
        return false;
    }

    /** The terrain's own layers and those that are derived from it, such as a walk map's, in no order. */
    public synchronized List<BitLayer> layers() {
        return List.copyOf(layers);
    }

    synchronized void addLayer(BitLayer layer) {
        layers.add(layer);
    }

    private static boolean isCaller(Workers workers) {
        return Guard.of(workers).currentWorker() != Guard.NO_WORKER;
    }
}
