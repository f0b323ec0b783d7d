package quiver.bench.walkers;

import java.util.stream.IntStream;
import quiver.paths.Moves;
import quiver.paths.Pathfinder;
import quiver.paths.Route;
import quiver.paths.WalkMap;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;

/** A crowd on a tenth of a map's largest region, with four-way steps. Each walker gets a new random goal as it arrives. */
abstract class Errands {
    final WalkMap map;
    final RandomStream random = new RandomStream(1, "errands");
    final int[] starts;
    final int[] goals;
    long arrivals;

    private final int[] region;

    Errands(Terrain terrain) {
        map = new WalkMap(terrain, Moves.FOUR_WAY);
        int largest = map.regions().largest();
        region = IntStream.range(0, terrain.width() * terrain.height())
                .map(cell -> Tile.of(cell % terrain.width(), cell / terrain.width()))
                .filter(tile -> map.regions().idAt(Tile.x(tile), Tile.y(tile)) == largest)
                .toArray();
        starts = IntStream.generate(this::anyTile)
                .distinct()
                .limit(region.length / 10)
                .toArray();
        goals = IntStream.of(starts).map(this::goalFrom).toArray();
    }

    /** Gives every walker one chance to step. */
    abstract void step();

    abstract int tile(int walker);

    final int goalFrom(int tile) {
        int goal = anyTile();
        return goal == tile ? goalFrom(tile) : goal;
    }

    /** Plays some steps, and returns the distance gained on goals for each walker and step. */
    final double progress(int steps) {
        Pathfinder finder = new Pathfinder(map);
        long gain = IntStream.range(0, goals.length)
                .mapToLong(walker -> distanceLeft(finder, walker))
                .sum();
        for (int step = 0; step < steps; step++) {
            int[] before = goals.clone();
            step();
            gain += IntStream.range(0, goals.length)
                    .filter(walker -> goals[walker] != before[walker])
                    .mapToLong(walker -> distanceLeft(finder, walker))
                    .sum();
        }
        gain -= IntStream.range(0, goals.length)
                .mapToLong(walker -> distanceLeft(finder, walker))
                .sum();
        return (double) gain / goals.length / steps;
    }

    private int distanceLeft(Pathfinder finder, int walker) {
        Route route = new Route();
        finder.find(Tile.x(tile(walker)), Tile.y(tile(walker)), Tile.x(goals[walker]), Tile.y(goals[walker]), route);
        return route.steps();
    }

    private int anyTile() {
        return region[random.nextInt(region.length)];
    }
}
