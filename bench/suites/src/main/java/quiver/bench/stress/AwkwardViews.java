package quiver.bench.stress;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.sight.Viewers;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

/** One change and an update, among viewers of radius 8 and one of radius 200, with 42 tiles a viewer. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class AwkwardViews extends Suite {
    private static final int DOORS = 1000;

    @Param({"10000", "100000"})
    public int viewers;

    private Terrain terrain;
    private Viewers crowd;
    private int[] places;
    private int calls;

    @Setup
    public void setUp() {
        int side = (int) Math.sqrt(42.0 * viewers);
        terrain = Caves.generate(side, side, 1);
        places = FloorTiles.draw(terrain, viewers + DOORS);
        crowd = new Viewers(terrain);
        for (int viewer = 0; viewer < viewers; viewer++) {
            crowd.add(viewer, viewer == 0 ? 200 : 8);
            moveTo(viewer, places[viewer]);
        }
        crowd.update();
    }

    @Benchmark
    public long quiverFlapDoor() {
        int door = places[viewers + next(DOORS)];
        boolean open = terrain.isTransparent(Tile.x(door), Tile.y(door));
        terrain.set(Tile.x(door), Tile.y(door), open ? TerrainType.CLOSED_DOOR : TerrainType.OPEN_DOOR);
        return update();
    }

    @Benchmark
    public long quiverTeleportFarSight() {
        moveTo(0, places[next(viewers)]);
        return update();
    }

    @Benchmark
    public long quiverReplaceViewer() {
        int viewer = 1 + next(viewers - 1);
        crowd.remove(viewer);
        crowd.add(viewer, 8);
        moveTo(viewer, places[viewer]);
        return update();
    }

    private int next(int bound) {
        calls = (calls + 1) % bound;
        return calls;
    }

    private void moveTo(int viewer, int tile) {
        crowd.moveTo(viewer, Tile.x(tile), Tile.y(tile));
    }

    private long update() {
        crowd.update();
        return crowd.viewsComputed();
    }
}
