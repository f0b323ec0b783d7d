package quiver.bench.paths;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Param;
import quiver.bench.CorpusFiles;
import quiver.maps.MapFiles;
import quiver.maps.Scenario;
import quiver.maps.ScenarioFiles;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;

/** Eight-way routes of the Moving AI benchmarks, taken evenly from each map's scenarios, short to long. */
@SuppressWarnings("NullAway.Init")
public class CorpusPaths extends PathContest {
    @Param({
        "bg512/AR0011SR",
        "cities/Berlin_0_256",
        "dao/arena",
        "dao/brc202d",
        "dao/den312d",
        "mazes/maze512-32-0",
        "random/random512-10-0",
        "rooms/8room_000"
    })
    public String map;

    @Override
    WalkMap walkMap() throws IOException {
        return new WalkMap(MapFiles.read(file(".map")).terrain(), Moves.EIGHT_WAY);
    }

    @Override
    Trip[] trips(Terrain terrain) throws IOException {
        List<Scenario> all = ScenarioFiles.read(file(".map.scen"), terrain);
        return IntStream.range(0, TRIPS)
                .mapToObj(i -> all.get(i * all.size() / TRIPS))
                .map(one -> new Trip(one.startX(), one.startY(), one.goalX(), one.goalY()))
                .toArray(Trip[]::new);
    }

    Path file(String ending) {
        return CorpusFiles.find("movingai/" + map + ending);
    }
}
