package quiver.bench.paths;

import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.paths.Moves;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.paths.WaypointFinder;
import quiver.paths.Waypoints;
import quiver.tiles.Tile;

/** One trip by waypoints through a large cave with mud, to a goal up to {@code span} tiles away. No peer has waypoints. */
@State(Scope.Thread)
public class WaypointTrips extends Suite {
    private static final int SIDE = 1024;
    private static final int TRIPS = 1024;

    @Param({"300", "1000"})
    public int span;

    @Param({"false", "true"})
    public boolean refines;

    private final int[] starts = new int[TRIPS];
    private final int[] goals = new int[TRIPS];
    private final Waypoints waypoints = new Waypoints();
    private final Route route = new Route();
    private WaypointFinder finder;
    private int trip;

    @Setup
    public void setUp() {
        WalkMap map = new WalkMap(MuddyPaths.muddyCave(SIDE), Moves.EIGHT_WAY);
        Random random = new Random(1);
        for (int found = 0; found < TRIPS; ) {
            int x = random.nextInt(SIDE);
            int y = random.nextInt(SIDE);
            int toX = x + random.nextInt(-span, span + 1);
            int toY = y + random.nextInt(-span, span + 1);
            if (map.connected(x, y, toX, toY)) {
                starts[found] = Tile.of(x, y);
                goals[found++] = Tile.of(toX, toY);
            }
        }
        finder = new WaypointFinder(map);
        finder.prepare();
        waypoints.reserve(SIDE);
        route.reserve(SIDE);
    }

    /** Returns the cost of the plan, or of the whole walk. */
    @Benchmark
    public double quiver() {
        trip = (trip + 1) % TRIPS;
        int start = starts[trip];
        int goal = goals[trip];
        finder.find(Tile.x(start), Tile.y(start), Tile.x(goal), Tile.y(goal), waypoints);
        if (!refines) {
            return waypoints.cost();
        }
        double cost = 0;
        for (int at = start; at != goal; at = route.tile(route.steps() - 1)) {
            finder.refine(Tile.x(at), Tile.y(at), waypoints, route);
            cost += route.cost();
        }
        return cost;
    }
}
