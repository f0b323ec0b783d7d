package quiver.bench.snapshots;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;

/** Taking a snapshot, writing it, and waiting until the disk has it. */
public class Save extends SavedHunt {
    @Benchmark
    public void quiver() throws IOException {
        world.save(file);
    }
}
