package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.annotations.All;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import quiver.random.RandomStream;
import quiver.testing.Allocation;

class SharedFieldsTest {
    static final class Score {
        int points;
    }

    @All(Fixtures.Position.class)
    static final class Busy extends ParallelSystem {
        Fixtures.Positions positions;
        Consumer<Busy> body = busy -> {};
        long total;
        float scratch;
        boolean found;
        char letter;
        String name = "";
        final int[] byRow = new int[1];
        final List<Integer> dead = new ArrayList<>();
        final IntBag wounded = new IntBag();
        final Score score = new Score();
        final RandomStream dice = new RandomStream(0, "dice");
        final Random luck = new Random(7);
        final AtomicInteger visits = new AtomicInteger();

        @Override
        protected void begin() {
            total += 1000;
            score.points += 1000;
        }

        @Override
        protected void process(int from, int to) {
            body.accept(this);
        }
    }

    private final Busy busy = new Busy();
    private final QuiverWorld world = QuiverWorld.builder()
            .with(busy)
            .onBuilt(built -> built.spawn(Fixtures.MOVER))
            .build();

    @Test
    void aWriteToWhatTheThreadsShareIsRefusedByNameOnOneThreadToo() {
        Map<String, Consumer<Busy>> writes = Map.of(
                "Busy.total", system -> system.total++,
                "Busy.scratch", system -> system.scratch = 0.5f,
                "Busy.found", system -> system.found = true,
                "Busy.letter", system -> system.letter = 'x',
                "Busy.name", system -> system.name = "x",
                "the contents of the ArrayList in Busy.dead", system -> system.dead.add(1),
                "IntBag.size in Busy.wounded", system -> system.wounded.add(1),
                "Score.points in Busy.score", system -> system.score.points++,
                "RandomStream.state in Busy.dice", system -> system.dice.nextLong());
        writes.forEach((name, write) -> {
            busy.body = write;
            assertThatThrownBy(world::process).hasMessageStartingWith("A parallel loop cannot write " + name + ",");
        });
    }

    @Test
    void aDrawFromTheJdksRandomIsRefusedInTheLoopAndUndisturbedOutsideIt() {
        busy.body = system -> system.luck.nextInt(6);
        assertThatThrownBy(world::process).hasMessageContaining("cannot draw from Busy.luck");
        busy.body = system -> {};
        world.process();
        assertThat(busy.luck.nextLong()).isEqualTo(new Random(7).nextLong());
    }

    @Test
    void rowsAtomicsAndWritesAroundTheLoopAreAllowedAndWatchingAllocatesNothing() {
        busy.body = system -> {
            system.positions.x[0]++;
            system.byRow[0]++;
            system.visits.incrementAndGet();
        };
        assertThat(Allocation.bytesOnceWarm(1000, world::process)).isZero();
        assertThat(busy.visits).hasValue((int) world.clock().frames());
    }
}
