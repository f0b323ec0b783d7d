package quiver.bench.paths;

import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Param;
import quiver.bench.FloorTiles;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.Caves;

/** Four-way routes between random tiles of a cave. */
public class CavePaths extends PathContest {
    @Param({"256", "512"})
    public int side;

    @Override
    WalkMap walkMap() {
        return new WalkMap(Caves.generate(side, side, 1), Moves.FOUR_WAY);
    }

    @Override
    Trip[] trips(Terrain terrain) {
        int[] ends = FloorTiles.draw(terrain, 2 * TRIPS);
        return IntStream.range(0, TRIPS)
                .mapToObj(i ->
                        new Trip(Tile.x(ends[i]), Tile.y(ends[i]), Tile.x(ends[TRIPS + i]), Tile.y(ends[TRIPS + i])))
                .toArray(Trip[]::new);
    }
}
