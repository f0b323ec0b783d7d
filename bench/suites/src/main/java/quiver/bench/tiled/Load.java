package quiver.bench.tiled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import quiver.bench.Suite;
import quiver.tiled.TiledMap;
import quiver.tiled.level.TiledLevel;

/** Reading a {@link Village} from a file that the system has cached, and then also making a level of it. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class Load extends Suite {
    @Param({"64", "2048"})
    public int side;

    @Param({"tmx-csv", "tmx-zlib", "tmj-csv", "tmj-zstd"})
    public String format = "tmx-csv";

    private Path file;

    @Setup
    public void setUp() throws IOException {
        file = Files.createTempFile("village", "." + format.substring(0, 3));
        Files.writeString(file, new Village(side).as(format));
    }

    @TearDown
    public void tearDown() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public TiledMap quiverRead() throws IOException {
        return TiledMap.read(file);
    }

    @Benchmark
    public TiledLevel quiverReadAndMakeLevel() throws IOException {
        return TiledLevel.of(TiledMap.read(file));
    }
}
