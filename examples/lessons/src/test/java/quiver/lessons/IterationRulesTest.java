package quiver.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.state.Snapshot;
import quiver.world.Packed;
import quiver.world.PackedSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** One test for each rule under "What is allowed during iteration" in docs/systems.md. */
class IterationRulesTest {
    private static final Prefab COIN =
            Prefab.EMPTY.with(Shiny.class).withRow(Coins.class, (coins, row) -> coins.worth[row] = 5);

    private final Loop packed = new Loop();
    private final Loop ordinary = new Loop();
    private final Loop later = new Loop();
    private final TileIndex tiles = new TileIndex(8, 8);
    private final QuiverWorld world = QuiverWorld.builder()
            .service(tiles)
            .with(new OverRows(packed), new OverEntities(ordinary), new LaterOverRows(later))
            .build();
    private final Coins coins = world.table(Coins.class);
    private final int first = tiles.spawn(COIN, Kinds.OBJECT, 0, 0);
    private final int second = tiles.spawn(COIN, Kinds.OBJECT, 1, 0);

    public static final class Shiny extends Component {}

    public static final class Coin extends Packed {}

    static final class Coins extends Table<Coin> {
        int[] worth;
    }

    /** Lists what a system visits, and does something at its first visit. */
    static final class Loop {
        final List<Integer> visited = new ArrayList<>();
        Runnable atFirst = () -> {};

        void visit(int entity) {
            visited.add(entity);
            if (visited.size() == 1) {
                atFirst.run();
            }
        }
    }

    @All({Coin.class, Shiny.class})
    static class OverRows extends PackedSystem {
        private final Loop loop;
        Coins coins;

        OverRows(Loop loop) {
            this.loop = loop;
        }

        @Override
        protected void process(int count) {
            for (int row = 0; row < count; row++) loop.visit(entity(row));
        }
    }

    @All({Coin.class, Shiny.class})
    static final class LaterOverRows extends OverRows {
        LaterOverRows(Loop loop) {
            super(loop);
        }
    }

    @All({Coin.class, Shiny.class})
    static final class OverEntities extends IteratingSystem {
        private final Loop loop;

        OverEntities(Loop loop) {
            this.loop = loop;
        }

        @Override
        protected void process(int entity) {
            loop.visit(entity);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aNewcomerCanBeUsedAtOnceAndIsVisitedFromTheNextSystemOn(boolean overRows) {
        Loop loop = play(overRows, () -> {
            int coin = tiles.spawn(COIN, Kinds.OBJECT, 2, 0);
            assertThat(coins.worth[coins.row(coin)]).isEqualTo(5);
            assertThat(tiles.first(2, 0, Kinds.OBJECT)).isEqualTo(coin);
        });
        assertThat(loop.visited).containsExactly(first, second);
        assertThat(later.visited).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theDespawnedAreDeadAtOnceButThisLoopStillReachesThem(boolean overRows) {
        Loop loop = play(overRows, () -> {
            world.delete(second);
            assertThat(world.isAlive(second)).isFalse();
            assertThat(tiles.isOccupied(1, 0, Kinds.OBJECT)).isFalse();
            assertThat(coins.worth[coins.row(second)]).isEqualTo(5);
            assertThat(world.getMapper(Shiny.class).get(second)).isNotNull();
            assertThat(world.create()).isNotEqualTo(second);
        });
        assertThat(loop.visited).containsExactly(first, second);
        assertThat(later.visited).containsExactly(first);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRemovedComponentIsNullAtOnceWhileARemovedRowCanBeRead(boolean overRows) {
        Loop loop = play(overRows, () -> {
            world.getMapper(Shiny.class).remove(second);
            coins.remove(second);
            assertThat(world.getMapper(Shiny.class).get(second)).isNull();
            assertThat(coins.has(second)).isFalse();
            assertThat(coins.worth[coins.row(second)]).isEqualTo(5);
        });
        assertThat(loop.visited).containsExactly(first, second);
        assertThat(later.visited).containsExactly(first);
    }

    @Test
    void aMoveShowsInTheNextQuery() {
        play(true, () -> {
            tiles.move(second, 5, 5);
            assertThat(tiles.first(5, 5, Kinds.OBJECT)).isEqualTo(second);
        });
    }

    @Test
    void anEntitySentToAnotherWorldIsDespawnedHere() {
        QuiverWorld other = QuiverWorld.builder().service(new TileIndex(8, 8)).build();
        Loop loop = play(true, () -> {
            world.moveTo(other, world.handle(second));
            assertThat(world.isAlive(second)).isFalse();
            assertThat(other.entityCount()).isOne();
        });
        assertThat(loop.visited).containsExactly(first, second);
        assertThat(later.visited).containsExactly(first);
    }

    @Test
    void writesToAnOutgrownArrayArriveWhenTheSystemEnds() {
        play(true, () -> {
            int[] held = outgrow();
            held[coins.row(second)] = 9;
            assertThat(coins.worth[coins.row(second)]).isEqualTo(5);
        });
        assertThat(coins.worth[coins.row(second)]).isEqualTo(9);
    }

    @Test
    void writingARowThroughBothArraysIsAnError() {
        assertThatThrownBy(() -> play(true, () -> {
                    int[] held = outgrow();
                    held[0] = 8;
                    coins.worth[0] = 9;
                }))
                .hasMessageContaining("Coins.worth grew");
    }

    @Test
    void aRowNumberGoesStaleWhenTheSystemEnds() {
        play(true, () -> {
            world.delete(first);
            assertThat(coins.row(second)).isEqualTo(1);
        });
        assertThat(coins.row(second)).isZero();
    }

    @Test
    void theDeadCannotBeMovedOrGivenHandlesOrRows() {
        play(true, () -> {
            world.delete(second);
            for (IntConsumer use : List.<IntConsumer>of(world::handle, coins::add, dead -> tiles.move(dead, 3, 3))) {
                assertThatThrownBy(() -> use.accept(second)).hasMessageContaining("Entity " + second);
            }
        });
    }

    @Test
    void workOnTheWholeWorldMustWaitForTheFrameToEnd() {
        Snapshot snapshot = world.snapshot();
        List<Runnable> refused = List.of(
                world::process,
                world::snapshot,
                () -> world.restore(snapshot),
                () -> world.reserve(COIN, 1),
                () -> world.reset(1));
        play(true, () -> {
            refused.forEach(call -> assertThatThrownBy(call::run).hasMessageContaining("between frames"));
            world.afterFrame(() -> world.reset(1));
        });
        assertThat(later.visited).hasSize(2);
        assertThat(world.entityCount()).isZero();
    }

    private Loop play(boolean overRows, Runnable atFirst) {
        Loop loop = overRows ? packed : ordinary;
        loop.atFirst = atFirst;
        world.process();
        assertThat(loop.visited).isNotEmpty();
        return loop;
    }

    /** Spawns until the column is replaced, and returns the old array. */
    private int[] outgrow() {
        int[] held = coins.worth;
        while (coins.worth == held) world.spawn(COIN);
        return held;
    }
}
