package quiver.bench.snapshots;

import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** Reading a file into a world that is in play, whose entities must go first. Views and regions are ready afterwards. */
public class Load extends SavedHunt {
    @Benchmark
    public List<String> quiver() throws IOException {
        return world.load(file);
    }
}
