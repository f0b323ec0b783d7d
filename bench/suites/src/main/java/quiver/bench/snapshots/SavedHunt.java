package quiver.bench.snapshots;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import quiver.bench.HuntLevels;
import quiver.bench.Suite;
import quiver.parallel.Workers;
import quiver.world.QuiverWorld;

/** The reference game after a second of play. */
@State(Scope.Thread)
public abstract class SavedHunt extends Suite {
    @Param({"1000", "100000"})
    public int creatures;

    protected QuiverWorld world;
    protected Path file;

    @Setup
    public void setUp() throws IOException {
        world = HuntLevels.inCaves(creatures, new Workers(1)).world();
        for (int frame = 0; frame < 60; frame++) {
            world.process();
        }
        file = Files.createTempFile("quiver", ".sav");
        world.save(file);
    }

    /** Leaves the state, and the caches, as a game in play would. */
    @Setup(Level.Invocation)
    public void playOn() {
        world.process();
    }

    @TearDown
    public void tearDown() throws IOException {
        Files.delete(file);
    }
}
