package quiver.cli;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.stream.IntStream;
import quiver.paths.Outcome;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.tiles.Tile;

/** How many steps of their cheapest routes walkers have gained. It takes exact searches, so a large crowd is sampled. */
final class CrowdGains {
    private static final int MAX_SAMPLE = 5000;

    private final RandomErrands errands;
    private final int[] sample;
    private final int[] starts;
    private final int[] goals;

    /** Three tiles for each trip that is over: where it began, where it ended, and its goal. */
    private final IntArrayList trips = new IntArrayList();

    CrowdGains(RandomErrands errands) {
        this.errands = errands;
        int size = Math.min(errands.count(), MAX_SAMPLE);
        // Evenly, since the first walkers have right of way.
        sample = IntStream.range(0, size)
                .map(i -> (int) ((long) i * errands.count() / size))
                .toArray();
        starts = IntStream.of(sample).map(errands::tile).toArray();
        goals = IntStream.of(sample).map(errands::goal).toArray();
    }

    /** Call it after each frame. */
    void noteNewGoals() {
        for (int i = 0; i < sample.length; i++) {
            if (goals[i] != errands.goal(sample[i])) {
                endTrip(i);
            }
        }
    }

    void endAllTrips() {
        IntStream.range(0, sample.length).forEach(this::endTrip);
    }

    /** The gain of a walker on the trips that have ended, measured on the map as it is now. */
    double meanOn(WalkMap map) {
        Pathfinder finder = new Pathfinder(map);
        Route route = new Route();
        long gain = 0;
        for (int i = 0; i < trips.size(); i += 3) {
            int before = distance(finder, route, trips.getInt(i), trips.getInt(i + 2));
            int after = distance(finder, route, trips.getInt(i + 1), trips.getInt(i + 2));
            gain += before < 0 || after < 0 ? 0 : before - after;
        }
        return (double) gain / sample.length;
    }

    private void endTrip(int i) {
        trips.add(starts[i]);
        starts[i] = errands.tile(sample[i]);
        trips.add(starts[i]);
        trips.add(goals[i]);
        goals[i] = errands.goal(sample[i]);
    }

    /** Negative if walls have cut the way. */
    private static int distance(Pathfinder finder, Route route, int from, int to) {
        return finder.find(Tile.x(from), Tile.y(from), Tile.x(to), Tile.y(to), route) == Outcome.FOUND
                ? route.steps()
                : -1;
    }
}
