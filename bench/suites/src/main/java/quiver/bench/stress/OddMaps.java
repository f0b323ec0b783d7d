package quiver.bench.stress;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import quiver.bench.Suite;
import quiver.maps.LoadedMap;
import quiver.maps.MapFiles;
import quiver.random.RandomStream;
import quiver.tiled.TiledMap;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.tiles.Tile;
import quiver.worldgen.LevelGenerator;
import quiver.worldgen.LevelKind;

/** Making the terrain of maps that are large, nearly empty or thin. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class OddMaps extends Suite {
    private static final int SIDE = 2048;

    private final LevelGenerator strip = LevelKind.OVERWORLD.generator(Tile.MAX_SIDE, 9);
    private String text;
    private TiledMap twoCorners;
    private long seed;

    @Setup
    public void setUp() throws IOException {
        RandomStream random = new RandomStream(1, "symbols");
        StringBuilder rows = new StringBuilder();
        for (int tile = 1; tile <= SIDE * SIDE; tile++) {
            rows.append("#..~".charAt(random.nextInt(4))).append(tile % SIDE == 0 ? "\n" : "");
        }
        text = rows.toString();
        Path file = Files.writeString(Files.createTempFile("quiver", ".tmx"), """
                <map orientation="orthogonal" infinite="1" tilewidth="16" tileheight="16">
                 <layer><data encoding="csv">
                  <chunk x="0" y="0" width="1" height="1">1</chunk>
                  <chunk x="%1$d" y="%1$d" width="1" height="1">1</chunk>
                 </data></layer>
                </map>
                """.formatted(SIDE - 1));
        twoCorners = TiledMap.read(file);
        Files.delete(file);
    }

    @Benchmark
    public LoadedMap quiverLargeAsciiMap() {
        return MapFiles.parse(text);
    }

    @Benchmark
    public TiledLevel quiverSparseTiledLevel() {
        return TiledLevel.of(twoCorners);
    }

    @Benchmark
    public Terrain quiverThinOverworld() {
        return strip.generate(seed++);
    }
}
