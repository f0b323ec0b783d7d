package quiver.bench.stress;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

/** Making the terrain of maps that are large, nearly empty, thin or walled by long outlines. */
@State(Scope.Thread)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class OddMaps extends Suite {
    private static final int SIDE = 2048;
    private static final int COAST_POINTS = 1000;

    private final LevelGenerator strip = LevelKind.OVERWORLD.generator(Tile.MAX_SIDE, 9);
    private String text;
    private TiledMap twoCorners;
    private TiledMap outlines;
    private long seed;

    @Setup
    public void setUp() throws IOException {
        RandomStream random = new RandomStream(1, "symbols");
        StringBuilder rows = new StringBuilder();
        for (int tile = 1; tile <= SIDE * SIDE; tile++) {
            rows.append("#..~".charAt(random.nextInt(4))).append(tile % SIDE == 0 ? "\n" : "");
        }
        text = rows.toString();
        twoCorners = read("""
                <map orientation="orthogonal" infinite="1" tilewidth="16" tileheight="16">
                 <layer><data encoding="csv">
                  <chunk x="0" y="0" width="1" height="1">1</chunk>
                  <chunk x="%1$d" y="%1$d" width="1" height="1">1</chunk>
                 </data></layer>
                </map>
                """.formatted(SIDE - 1));
        String coast = IntStream.range(0, COAST_POINTS)
                .mapToDouble(point -> 2 * Math.PI * point / COAST_POINTS)
                .mapToObj(angle -> Math.round(4000 * Math.cos(angle)) + "," + Math.round(4000 * Math.sin(angle)))
                .collect(Collectors.joining(" "));
        outlines = read("""
                <map orientation="orthogonal" width="512" height="512" tilewidth="16" tileheight="16">
                 <objectgroup name="walls">
                  <object x="4096" y="4096"><polygon points="%1$s"/></object>
                  <object x="4100" y="4100"><polyline points="%1$s"/></object>
                 </objectgroup>
                </map>
                """.formatted(coast));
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
    public TiledLevel quiverLongOutlines() {
        return TiledLevel.of(outlines);
    }

    @Benchmark
    public Terrain quiverThinOverworld() {
        return strip.generate(seed++);
    }

    private static TiledMap read(String tmx) throws IOException {
        Path file = Files.writeString(Files.createTempFile("quiver", ".tmx"), tmx);
        try {
            return TiledMap.read(file);
        } finally {
            Files.delete(file);
        }
    }
}
