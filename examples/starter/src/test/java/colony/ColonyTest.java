package colony;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.budget.Budget;
import quiver.index.TileIndex;
import quiver.walkers.WalkerSystem;
import quiver.world.QuiverWorld;

class ColonyTest {
    private final QuiverWorld world = newWorld();
    private final Camp camp = world.getSystem(Camp.class);

    @Test
    void haulersBringOreHomeAndTheCampGrows() {
        play(world, 60);
        assertThat(camp.ore()).isGreaterThanOrEqualTo(10);
        assertThat(camp.haulers()).isGreaterThan(6);
    }

    @Test
    void aLoadedGameHasTheSameFuture(@TempDir Path folder) throws IOException {
        play(world, 10);
        TileIndex tiles = world.service(TileIndex.class);
        camp.plantFlag(tiles.tile(tiles.nearest(0, 0, Integer.MAX_VALUE, Colony.HAULER)));
        assertThat(tiles.count(Colony.FLAG)).isOne();
        world.save(folder.resolve("colony.sav"));
        QuiverWorld loaded = newWorld();
        loaded.load(folder.resolve("colony.sav"));

        play(world, 30);
        play(loaded, 30);
        assertThat(loaded.stateHash()).isEqualTo(world.stateHash());
    }

    @Test
    void threadsChangeNothingInALargeColony() {
        Colony large = new Colony(1, 256, 10_000, 10_000);
        QuiverWorld alone = QuiverWorld.builder().with(large).build();
        QuiverWorld shared = QuiverWorld.builder().threads(2).with(large).build();
        for (QuiverWorld each : List.of(alone, shared)) {
            // So large a crowd would spend all of every frame's budget.
            each.getSystem(WalkerSystem.class).limitRouting(20_000);
            play(each, 2);
        }
        assertThat(shared.stateHash()).isEqualTo(alone.stateHash());
        shared.dispose();
    }

    /** For a machine like the players', add limits on time, such as {@code frame.p99Millis = 2}. */
    @Test
    void framesMakeNoGarbage() {
        int tenSeconds = 600;
        int fiveMinutes = 18_000;
        Budget.parse("frame.allocatedBytes = 0").assertHolds(world, tenSeconds, fiveMinutes, world::process);
    }

    private static QuiverWorld newWorld() {
        return QuiverWorld.builder().with(new Colony(1, 96, 6, 48)).build();
    }

    private static void play(QuiverWorld world, int seconds) {
        for (int frame = 0; frame < 60 * seconds; frame++) {
            world.process();
        }
    }
}
