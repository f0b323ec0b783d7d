package quiver.bench.paths;

import java.io.IOException;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** The time for one route, as the mean over a round of different trips. */
@State(Scope.Thread)
@OperationsPerInvocation(PathContest.TRIPS / PathContest.ROUNDS)
@SuppressWarnings("NullAway.Init")
public abstract class PathContest extends Suite {
    static final int TRIPS = 256;

    /** A round takes every eighth trip, so the rounds are alike but no two in a row are the same. */
    static final int ROUNDS = 8;

    record Trip(int fromX, int fromY, int toX, int toY) {}

    final Route route = new Route();
    Trip[] trips;
    Pathfinder finder;
    GdxGrid gdxGrid;
    private int round;

    abstract WalkMap walkMap() throws IOException;

    /** Between random tiles. */
    Trip[] trips(Terrain terrain) throws IOException {
        int[] ends = FloorTiles.draw(terrain, 2 * TRIPS);
        return IntStream.range(0, TRIPS)
                .mapToObj(i ->
                        new Trip(Tile.x(ends[i]), Tile.y(ends[i]), Tile.x(ends[TRIPS + i]), Tile.y(ends[TRIPS + i])))
                .toArray(Trip[]::new);
    }

    @Setup
    public void setUp() throws IOException {
        WalkMap walkMap = walkMap();
        trips = trips(walkMap.terrain());
        finder = new Pathfinder(walkMap);
        gdxGrid = new GdxGrid(walkMap);
    }

    @Benchmark
    public int quiver() {
        int steps = 0;
        for (int i = round++ % ROUNDS; i < TRIPS; i += ROUNDS) {
            Trip trip = trips[i];
            finder.find(trip.fromX, trip.fromY, trip.toX, trip.toY, route);
            steps += route.steps();
        }
        return steps;
    }

    @Benchmark
    public int gdxAi() {
        int steps = 0;
        for (int i = round++ % ROUNDS; i < TRIPS; i += ROUNDS) {
            Trip trip = trips[i];
            steps += gdxGrid.find(trip.fromX, trip.fromY, trip.toX, trip.toY);
        }
        return steps;
    }
}
