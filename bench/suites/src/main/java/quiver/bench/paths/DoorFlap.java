package quiver.bench.paths;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.worldgen.Caves;

/** A door opens or shuts, and then the two halves of a cave are asked whether it joins them. No peer keeps regions. */
@State(Scope.Thread)
public class DoorFlap extends Suite {
    @Param({"256", "2048"})
    public int side;

    private WalkMap map;
    private int doorX;
    private int doorY;

    @Setup
    public void setUp() {
        Terrain cave = Caves.generate(side, side, 1);
        doorX = side / 2 + 5;
        doorY = side / 3;
        for (int i = 0; i < side; i++) {
            cave.set(i, doorY, TerrainType.FLOOR);
            cave.set(doorX, i, TerrainType.WALL);
        }
        cave.set(doorX, doorY, TerrainType.CLOSED_DOOR);
        map = new WalkMap(cave, Moves.EIGHT_WAY);
    }

    @Benchmark
    public boolean quiver() {
        Terrain cave = map.terrain();
        cave.set(doorX, doorY, cave.isWalkable(doorX, doorY) ? TerrainType.CLOSED_DOOR : TerrainType.OPEN_DOOR);
        return map.connected(0, doorY, side - 1, doorY);
    }
}
