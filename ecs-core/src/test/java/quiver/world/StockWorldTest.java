package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.World;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import quiver.world.Fixtures.Drift;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Positions;
import quiver.world.Fixtures.Velocities;
import quiver.world.Fixtures.Velocity;

/** Plays the same game in one of Artemis' own worlds and in one of ours. */
class StockWorldTest {
    @RepeatedTest(40)
    void aGameSeesWhatItSeesInArtemis(RepetitionInfo repetition) {
        play(repetition.getCurrentRepetition(), world -> {}, world -> {});
    }

    @RepeatedTest(6)
    void evenIfRestoredAfterEveryFrame(RepetitionInfo repetition) {
        play(repetition.getCurrentRepetition(), world -> {}, world -> world.restore(world.snapshot()));
    }

    @RepeatedTest(10)
    void evenIfRoomIsReservedAmidPendingChanges(RepetitionInfo repetition) {
        Prefab prefab = Prefab.EMPTY.with(Fixtures.Frozen.class);
        play(repetition.getCurrentRepetition(), world -> world.reserve(prefab, 2), world -> {});
    }

    private static void play(int seed, Consumer<QuiverWorld> beforeFrame, Consumer<QuiverWorld> afterFrame) {
        RandomGame stock = new RandomGame(seed, artemis -> new World(artemis.build()));
        RandomGame ours = new RandomGame(seed, artemis -> {
            WorldBuilder builder = QuiverWorld.builder(artemis).capacity(1);
            return (seed % 2 == 0 ? builder.with(new Drift()) : builder).build();
        });
        QuiverWorld world = (QuiverWorld) ours.world;
        ours.beforeFrame = () -> beforeFrame.accept(world);
        for (int frame = 0; frame < 60; frame++) {
            stock.playFrame();
            ours.playFrame();
            assertThat(ours.log).as("frame %d", frame).isEqualTo(stock.log);
            stock.log.clear();
            ours.log.clear();
            // Without a packed system, these are the first uses of the tables.
            if (frame >= 20) {
                assertRowsFollowMarkers(world, world.table(Positions.class), Position.class);
                assertRowsFollowMarkers(world, world.table(Velocities.class), Velocity.class);
            }
            ours.deaf = true;
            afterFrame.accept(world);
            ours.deaf = false;
        }
        assertThat(world.entityCount()).isPositive();
    }

    private static void assertRowsFollowMarkers(QuiverWorld world, Table<?> table, Class<? extends Component> marker) {
        Aspect marked = Aspect.all(marker).build(world);
        assertThat(IntStream.range(0, table.size()).map(table::entity).sorted().toArray())
                .isEqualTo(IntStream.of(world.generations.living())
                        .filter(entity -> marked.isInterested(world.getEntity(entity)))
                        .toArray());
    }
}
