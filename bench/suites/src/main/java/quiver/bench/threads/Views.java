package quiver.bench.threads;

import org.openjdk.jmh.annotations.Param;
import quiver.bench.FloorTiles;
import quiver.parallel.Workers;
import quiver.sight.Viewers;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

/** Every viewer moves to another tile of a cave, and all their views are cast and stored. */
@SuppressWarnings("NullAway.Init")
public class Views extends TwoThreads {
    private static final int SIDE = 1024;

    @Param({"100", "10000"})
    public int viewers;

    @Param({"8", "30"})
    public int radius;

    private Viewers crowd;
    private int[] stops;
    private int next;

    @Override
    protected void prepare(Workers workers) {
        Terrain terrain = Caves.generate(SIDE, SIDE, 1);
        stops = FloorTiles.draw(terrain, 50_021);
        crowd = new Viewers(terrain, workers);
        for (int viewer = 0; viewer < viewers; viewer++) {
            crowd.add(viewer, radius);
        }
    }

    @Override
    protected long work() {
        for (int viewer = 0; viewer < viewers; viewer++) {
            next = next + 1 == stops.length ? 0 : next + 1;
            crowd.moveTo(viewer, Tile.x(stops[next]), Tile.y(stops[next]));
        }
        crowd.update();
        return crowd.viewsComputed();
    }
}
