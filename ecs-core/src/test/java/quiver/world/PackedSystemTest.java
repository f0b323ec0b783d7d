package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quiver.world.Fixtures.Drift;
import quiver.world.Fixtures.Position;
import quiver.world.Fixtures.Positions;
import quiver.world.Fixtures.Velocities;
import quiver.world.Fixtures.Velocity;

class PackedSystemTest {
    @All({Position.class, Velocity.class})
    static class Bounce extends PackedSystem {
        Positions positions;
        IntConsumer loop = count -> {};

        @Override
        protected void process(int count) {
            loop.accept(count);
        }
    }

    @All({Velocity.class, Position.class})
    static final class Brake extends Bounce {}

    @All(Position.class)
    static final class WholeTable extends Bounce {}

    @All({Position.class, Velocity.class})
    static final class LooksUp extends PackedSystem {
        @Lookup
        Positions positions;

        Velocities velocities;

        @Override
        protected void process(int count) {
            for (int row = 0; row < count; row++) {
                positions.x[positions.row(entity(row))] = (float) velocities.dx[row];
            }
        }
    }

    static final class BadColumns extends Table<Position> {
        String[] names;
    }

    @All(Position.class)
    static final class Breeder extends Bounce {
        @Override
        protected void begin() {
            world.spawn(Fixtures.MOVER);
        }
    }

    @All(Position.class)
    @Exclude(Velocity.class)
    static final class Resting extends PackedSystem {
        Positions positions;

        @Override
        protected void process(int from, int to) {}
    }

    @All(Position.class)
    @SystemGroup(SystemGroup.RENDERING)
    static final class Painter extends Bounce {}

    @Test
    void aPictureOfAWholeTableShowsWhatWasSpawnedSinceTheLastFrame() {
        List<Integer> counts = new ArrayList<>();
        Painter painter = new Painter();
        painter.loop = counts::add;
        QuiverWorld world = QuiverWorld.builder().with(painter).build();
        world.spawn(Fixtures.MOVER);

        world.redraw();

        assertThat(counts).containsExactly(1);
    }

    @Test
    void whatAWholeTableLoopSpawnsAsItBeginsJoinsTheNextLoop() {
        for (List<BaseSystem> others :
                List.<List<BaseSystem>>of(List.of(), List.of(new Bounce()), List.of(new Bounce(), new Resting()))) {
            List<Integer> counts = new ArrayList<>();
            Breeder breeder = new Breeder();
            breeder.loop = counts::add;
            QuiverWorld world = QuiverWorld.builder()
                    .with(breeder)
                    .with(others.toArray(BaseSystem[]::new))
                    .build();

            IntStream.range(0, 3).forEach(frame -> world.process());

            assertThat(counts).containsExactly(0, 1, 2);
        }
    }

    @Test
    void equalAspectsWholeTablesAndLookupsShareATable() {
        List<Integer> counts = new ArrayList<>();
        Bounce[] sharers = {new Bounce(), new Brake(), new WholeTable()};
        Stream.of(sharers).forEach(system -> system.loop = counts::add);
        QuiverWorld world =
                QuiverWorld.builder().with(sharers).with(new LooksUp()).build();
        world.spawn(Prefab.EMPTY.withRow(Positions.class));
        int mover = world.spawn(Fixtures.MOVER);
        world.process();

        assertThat(counts).containsExactly(1, 1, 2);
        assertThat(sharers[0].entity(0)).isEqualTo(mover);
        assertThat(world.table(Positions.class).x).startsWith(1, 0);
    }

    @Test
    void writesToAnArrayHeldWhileTheTableGrowsAreKept() {
        Bounce system = new Bounce();
        QuiverWorld world = QuiverWorld.builder().capacity(4).with(system).build();
        List<Integer> parents = IntStream.range(0, 10)
                .mapToObj(i -> world.spawn(Fixtures.MOVER))
                .toList();
        system.loop = count -> {
            float[] x = system.positions.x;
            for (int row = 0; row < count; row++) {
                IntStream.range(0, 500).forEach(i -> world.spawn(Fixtures.MOVER));
                x[row] = 7;
            }
            assertThat(system.positions.x).isNotSameAs(x);
        };
        world.process();
        assertThat(parents).allMatch(entity -> system.positions.x[system.positions.row(entity)] == 7);
    }

    @Test
    void aSaveHasTheWritesToAnArrayThatWasOutgrownSinceTheLastFrame() {
        QuiverWorld world = QuiverWorld.builder().with(new Drift()).build();
        Positions positions = world.table(Positions.class);
        for (int i = 0; i < 3000; i++) {
            // Java reads the field before it spawns.
            positions.x[positions.row(world.spawn(Fixtures.MOVER))] = 7;
        }
        QuiverWorld loaded = QuiverWorld.builder().with(new Drift()).build();
        loaded.restore(world.snapshot());
        assertThat(loaded.stateHash()).isEqualTo(world.stateHash());

        world.process();
        loaded.process();
        Positions copy = loaded.table(Positions.class);
        assertThat(IntStream.range(0, 3000).mapToDouble(row -> copy.x[row])).containsOnly(8.0);
        assertThat(loaded.stateHash()).isEqualTo(world.stateHash());
    }

    @Test
    void aRowWrittenThroughBothTheOldAndTheNewArrayIsReported() {
        Bounce system = new Bounce();
        QuiverWorld world = QuiverWorld.builder().with(system).build();
        world.spawn(Fixtures.MOVER);
        system.loop = count -> {
            float[] x = system.positions.x;
            IntStream.range(0, 5000).forEach(i -> world.spawn(Fixtures.MOVER));
            x[0] += 1;
            system.positions.x[0] += 1;
        };
        assertThatThrownBy(world::process).hasMessageStartingWith("Positions.x grew while");
    }

    @Test
    void misuseIsNamed() {
        QuiverWorld world = QuiverWorld.builder().build();
        int entity = world.create();
        assertThatThrownBy(() -> world.table(Positions.class).row(entity)).hasMessageContaining("no row in Positions");
        assertThatThrownBy(() -> world.table(BadColumns.class))
                .hasMessageContaining("BadColumns.names cannot be a column");
        assertThatThrownBy(() -> new World(new WorldConfiguration().setSystem(new Drift())))
                .hasMessageContaining("Drift needs a QuiverWorld");
    }
}
