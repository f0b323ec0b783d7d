package quiver.paths;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.parallel.PerWorker;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;
import quiver.tiles.Tile;

/**
 * Many requests for routes, answered at once by all of some {@link Workers}. Each answer is the one that a
 * {@link Pathfinder} gives, whatever the number of threads.
 *
 * <pre>{@code
 * RouteBatch batch = new RouteBatch(map, world.workers());   // once
 *
 * batch.clear();
 * for (each walker) batch.add(walker, x, y, goalX, goalY);
 * batch.solve();
 * for (int request = 0; request < batch.size(); request++) {
 *     stepTo(batch.walker(request), batch.firstStep(request));
 * }
 * }</pre>
 *
 * <p>The workers share the {@link WalkMap} and have a pathfinder each. A few short requests stay on the caller's thread.
 * It allocates only for more requests, a wider search or a longer route than ever before. Answers are snapshots, so
 * anything may be changed while reading them.
 *
 * <p>A batch whose trips add up to less than about 500 tiles counts as short. Inside a parallel loop, answers may be
 * read, but {@code add}, {@code clear} and {@code solve} throw.
 */
public final class RouteBatch {
    /** About 20 microseconds of searching, as the sum of the distances from start to goal. */
    private static final int TILES_WORTH_SHARING = 512;

    private static final int TILES_PER_REQUEST = 4;

    private static final class Request {
        int walker;
        int fromX;
        int fromY;
        final Goal goal = new Goal();

        @Nullable
        Route route;

        Outcome outcome = Outcome.UNREACHABLE;
        int firstStep;
        double cost;
        long work;
        int matchedTile;
    }

    private final WalkMap map;
    private final Workers workers;
    private final Goal tileGoal = new Goal();
    private final PerWorker<Pathfinder> finders;
    private final RangeTask answerRange = this::answerRange;
    private Request[] requests = {};
    private int size;
    private int solved;
    private Occupancy occupancy = Occupancy.NONE;

    public RouteBatch(WalkMap map, Workers workers) {
        this.map = map;
        this.workers = workers;
        finders = workers.each(() -> new Pathfinder(map));
    }

    /** Limits each search, as {@link Pathfinder#limitWork} does. */
    public void limitWork(long units) {
        for (int worker = 0; worker < finders.size(); worker++) {
            finders.get(worker).limitWork(units);
        }
    }

    /** Makes room for this many requests, and for searches as {@link Pathfinder#reserve} does. */
    public void reserve(int requestCount, int blocks) {
        makeRoom(requestCount);
        finders.get(0).reserve(blocks);
        shareRoom();
    }

    /** Drops all requests and answers. */
    public void clear() {
        workers.guard().checkNotParallel("clear a RouteBatch");
        for (int i = 0; i < size; i++) {
            requests[i].route = null;
        }
        size = 0;
        solved = 0;
    }

    public int size() {
        return size;
    }

    /**
     * Asks for the first step and the cost of a route, and returns the number of the request, counting from 0.
     *
     * @param walker any number by which the game knows the request, such as an entity
     */
    public int add(int walker, int fromX, int fromY, int toX, int toY) {
        return add(walker, fromX, fromY, tileGoal.at(toX, toY));
    }

    /** The same for a goal, which is copied. Several threads ask its test or its queries at once. */
    public int add(int walker, int fromX, int fromY, Goal goal) {
        workers.guard().checkNotParallel("add to a RouteBatch");
        if (size == requests.length) {
            makeRoom(2 * size + 1);
        }
        Request request = requests[size];
        request.walker = walker;
        request.fromX = fromX;
        request.fromY = fromY;
        request.goal.copy(goal);
        return size++;
    }

    /** Asks for the whole route too, which {@link #solve} writes into this one. */
    public int add(int walker, int fromX, int fromY, int toX, int toY, Route route) {
        return add(walker, fromX, fromY, tileGoal.at(toX, toY), route);
    }

    /** The same for a goal. */
    @SuppressWarnings("ReferenceEquality")
    public int add(int walker, int fromX, int fromY, Goal goal, Route route) {
        if (route.request < size && requests[route.request].route == route) {
            throw new IllegalArgumentException("Request " + route.request
                    + " of this batch fills that Route already. Give each request its own, or clear() the batch.");
        }
        route.request = add(walker, fromX, fromY, goal);
        requests[route.request].route = route;
        return route.request;
    }

    /** Answers every request, and returns when all are done. */
    public void solve() {
        solve(Occupancy.NONE);
    }

    /** Answers every request, keeping off occupied tiles. Several threads ask the occupancy at once. */
    public void solve(Occupancy occupied) {
        workers.guard().checkNotParallel("solve a RouteBatch");
        occupancy = occupied;
        solved = 0;
        // Among the workers, one is nearly always searching, and would keep the others from preparing.
        map.landmarks.advance();
        workers.run(size, grain(), answerRange);
        solved = size;
        shareRoom();
    }

    public int walker(int request) {
        return requests[Objects.checkIndex(request, size)].walker;
    }

    public Outcome outcome(int request) {
        return answered(request).outcome;
    }

    /** The first {@link Tile} of the route, or {@link Tile#NONE} if that is empty. */
    public int firstStep(int request) {
        return answered(request).firstStep;
    }

    /** The {@linkplain Route#cost cost} of the route. */
    public double cost(int request) {
        return answered(request).cost;
    }

    /** The {@linkplain Pathfinder#work units of work} that the search took. */
    public long work(int request) {
        return answered(request).work;
    }

    /** The {@linkplain Pathfinder#matchedTile tile} that the route was found for. */
    public int matchedTile(int request) {
        return answered(request).matchedTile;
    }

    private void answerRange(int worker, int from, int to) {
        Pathfinder finder = finders.get(worker);
        for (int i = from; i < to; i++) {
            Request request = requests[i];
            Route route = request.route == null ? finder.spareRoute() : request.route;
            request.outcome = finder.find(request.fromX, request.fromY, request.goal, occupancy, route);
            request.firstStep = route.firstStep();
            request.cost = route.cost();
            request.work = finder.work();
            request.matchedTile = finder.matchedTile();
        }
    }

    /** How many requests of the mean length are worth handing to another thread. */
    private int grain() {
        if (workers.count() == 1) {
            return Math.max(size, 1);
        }
        long tiles = 1;
        for (int i = 0; i < size; i++) {
            Request request = requests[i];
            Goal goal = request.goal;
            long across = Math.abs((long) goal.x - request.fromX);
            long down = Math.abs((long) goal.y - request.fromY);
            tiles += TILES_PER_REQUEST + (goal.isPlace ? Math.max(across, down) : TILES_WORTH_SHARING);
        }
        return 1 + (int) ((long) TILES_WORTH_SHARING * size / tiles);
    }

    /** Next time the widest search may fall to any worker, so all get the room that any has needed. */
    private void shareRoom() {
        for (int worker = 1; worker < finders.size(); worker++) {
            finders.get(0).reserveLike(finders.get(worker));
        }
        for (int worker = 1; worker < finders.size(); worker++) {
            finders.get(worker).reserveLike(finders.get(0));
        }
    }

    private void makeRoom(int count) {
        int had = requests.length;
        if (count > had) {
            requests = Arrays.copyOf(requests, count);
            for (int i = had; i < count; i++) {
                requests[i] = new Request();
            }
        }
    }

    private Request answered(int request) {
        if (Objects.checkIndex(request, size) >= solved) {
            throw new IllegalStateException("Request " + request + " has no answer yet. Call solve() first.");
        }
        return requests[request];
    }
}
