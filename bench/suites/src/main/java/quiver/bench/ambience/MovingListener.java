package quiver.bench.ambience;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.ambience.Arrival;
import quiver.ambience.Hearing;
import quiver.bench.FloorTiles;
import quiver.bench.Suite;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

/**
 * A full update on every call: the listener jumps to another part of the map, and asks for the water. The budget is 1%
 * of a 60 Hz frame, which is 167 microseconds.
 */
@State(Scope.Thread)
public class MovingListener extends Suite {
    private static final int PLACES = 1 << 12;
    private static final int ROOM = 6;

    @Param({"128", "1024"})
    public int side;

    /** Caves with lakes; open ground that is half water or all water; and small rooms with some doors closed. */
    @Param({"caves", "lakes", "sea", "rooms"})
    public String ground = "";

    private final Arrival arrival = new Arrival();
    private Hearing hearing;
    private int[] places;
    private int next;

    @Setup
    public void setUp() {
        Terrain terrain =
                ground.equals("caves") ? Caves.generate(side, side, 1) : new Terrain(side, side, TerrainType.FLOOR);
        Terrain shores = Caves.generate(side, side, 2);
        places = FloorTiles.draw(terrain, PLACES);
        RandomStream random = new RandomStream(1, "doors");
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                if (ground.equals("rooms") && (x % ROOM == 0 || y % ROOM == 0)) {
                    boolean doorway = x % ROOM == ROOM / 2 || y % ROOM == ROOM / 2;
                    TerrainType door = random.chance(0.3) ? TerrainType.CLOSED_DOOR : TerrainType.OPEN_DOOR;
                    terrain.set(x, y, doorway ? door : TerrainType.WALL);
                } else if (terrain.isWalkable(x, y) && (ground.equals("sea") || shores.isWalkable(x, y))) {
                    terrain.set(x, y, TerrainType.WATER);
                }
            }
        }
        hearing = new Hearing(terrain);
    }

    @Benchmark
    public float quiver() {
        int place = places[next++ & (PLACES - 1)];
        hearing.moveTo(Tile.x(place), Tile.y(place));
        return hearing.hear(TerrainType.WATER, arrival).loudness();
    }
}
