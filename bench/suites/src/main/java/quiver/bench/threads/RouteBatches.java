package quiver.bench.threads;

import org.openjdk.jmh.annotations.Param;
import quiver.bench.FloorTiles;
import quiver.parallel.Workers;
import quiver.paths.Moves;
import quiver.paths.RouteBatch;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

/** A batch of eight-way routes between random tiles of a cave, other ones each time. */
@SuppressWarnings("NullAway.Init")
public class RouteBatches extends TwoThreads {
    @Param({"4", "1000"})
    public int routes;

    @Param({"32", "256"})
    public int side;

    private RouteBatch batch;
    private int[] stops;
    private int next;

    @Override
    protected void prepare(Workers workers) {
        Terrain cave = Caves.generate(side, side, 1);
        stops = FloorTiles.draw(cave, 4099);
        batch = new RouteBatch(new WalkMap(cave, Moves.EIGHT_WAY), workers);
    }

    @Override
    protected long work() {
        batch.clear();
        for (int walker = 0; walker < routes; walker++) {
            int from = stops[next];
            next = next + 1 == stops.length ? 0 : next + 1;
            batch.add(walker, Tile.x(from), Tile.y(from), Tile.x(stops[next]), Tile.y(stops[next]));
        }
        batch.solve();
        long steps = 0;
        for (int request = 0; request < routes; request++) {
            steps += batch.firstStep(request);
        }
        return steps;
    }
}
