package quiver.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.state.Snapshot;
import quiver.testing.Allocation;
import quiver.world.Prefab;
import quiver.world.Prefetcher;
import quiver.world.QuiverWorld;

class TurnCrowdTest {
    private static final int SIDE = 256;

    private final IntArrayFIFOQueue wasIdle = new IntArrayFIFOQueue();

    static final class Phase extends TurnPhase {
        IntUnaryOperator deciding = actor -> 7 * actor;
        IntBinaryOperator acting = (actor, decision) -> 0;
        int skipped = -1;
        int scribble;

        @Override
        protected boolean concerns(int actor) {
            return actor != skipped;
        }

        @Override
        protected int decide(int actor) {
            return deciding.applyAsInt(actor);
        }

        @Override
        protected void act(int actor, int decision) {
            scribble = acting.applyAsInt(actor, decision);
        }
    }

    private static final class Game {
        final ActionQueue actions = new ActionQueue();
        final TurnSystem turns = new TurnSystem(actions);
        final TileIndex tiles = new TileIndex(SIDE, SIDE);
        final Phase phase = new Phase();
        final IntArrayList acted = new IntArrayList();
        final QuiverWorld world;

        Game(int threads) {
            world = QuiverWorld.builder()
                    .threads(threads)
                    .service(tiles)
                    .with(actions, turns, phase)
                    .build();
            turns.onTurn(actor -> TurnSystem.JOIN_CROWD);
            phase.acting = (actor, decision) -> acted.add(actor) ? 1 : 0;
        }

        int actor(int x, int y, int speed) {
            int actor = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, x, y);
            turns.add(actor, speed);
            return actor;
        }

        List<Integer> step() {
            acted.clear();
            world.process();
            return List.copyOf(acted);
        }
    }

    @Test
    void thoseItConcernsActOnTheirDecisionsInTheOrderOfTheMap() {
        Game game = new Game(1);
        int south = game.actor(0, 100, 100), east = game.actor(100, 0, 100), west = game.actor(0, 0, 100);
        int idle = game.actor(50, 50, 100), lifted = game.actor(60, 60, 100);
        game.phase.skipped = game.actor(70, 70, 100);
        game.tiles.lift(lifted);
        game.phase.deciding = actor -> actor == idle ? TurnPhase.NOTHING : 100 + actor;
        game.phase.acting = (actor, decision) -> game.acted.add(decision) ? 1 : 0;

        assertThat(game.step()).containsExactly(100 + west, 100 + east, 100 + south);
    }

    @Test
    void anActorJoinsOnceAStepAndLosesNoTurnByThat() {
        Game game = new Game(1);
        int fast = game.actor(0, 0, 300), slow = game.actor(9, 0, 100);
        IntArrayList all = new IntArrayList();
        for (int step = 0; step < 300; step++) {
            assertThat(game.step()).doesNotHaveDuplicates().contains(fast);
            all.addAll(game.acted);
        }
        assertThat(all.intStream().filter(actor -> actor == slow).count()).isBetween(100L, 101L);
    }

    /** The model is the same actors with a handler, in a world of their own. */
    @Test
    void membersHaveTheTurnsThatTheHandlerWouldGiveThemThroughChangesOfSpeedFreezesAndLeaving() {
        Game together = new Game(1);
        Game model = new Game(1);
        model.turns.onTurn(actor -> model.acted.add(actor) ? TurnSystem.NORMAL_COST : 0);
        for (Game game : List.of(together, model)) {
            game.turns.runInRealTime(200);
            IntStream.range(0, 20).forEach(i -> game.actor(i, 0, 7 + 31 * i));
            Random random = new Random(1);
            // The changes come in the middle of steps, and only to those who have had no turn in that step.
            ActionType meddle = game.turns.timeline().define("meddle", (nobody, payload) -> {
                int actor = random.nextInt(20);
                int change = random.nextInt(4);
                int speed = 1 + random.nextInt(600);
                if (game == model ? noteIfIdle(model, actor) : wasIdle.dequeueInt() == 1) {
                    switch (change) {
                        case 0 -> game.turns.setSpeed(actor, speed);
                        case 1 -> game.turns.freeze(actor);
                        case 2 -> game.turns.thaw(actor);
                        default -> game.turns.leaveCrowd(actor);
                    }
                }
            });
            game.actions.repeat(meddle, 50, 131);
        }
        for (int step = 0; step < 1000; step++) {
            List<Integer> expected = model.step();
            assertThat(together.step()).as("step %d", step).containsExactlyInAnyOrderElementsOf(expected);
        }
        assertThat(together.turns.crowdTurns()).isGreaterThan(1000);
    }

    /** Members keep only the low half of a tick. */
    @Test
    void aFrozenMemberKeepsItsProgressHoweverFarTheClockGoes() {
        Game game = new Game(1);
        int sleeper = game.actor(0, 0, 50), waker = game.actor(1, 0, 1);
        game.step();
        game.turns.freeze(sleeper);
        while (game.turns.timeline().now() < 1L << 32) {
            assertThat(game.step()).doesNotContain(sleeper);
        }
        assertThat(game.step()).containsExactly(waker);

        game.turns.runInRealTime(1000);
        game.turns.thaw(sleeper);
        long thawed = game.turns.timeline().now();
        while (!game.step().contains(sleeper)) {
            assertThat(game.turns.timeline().now() - thawed).isLessThan(2 * TurnSystem.TICKS_PER_TURN);
        }
    }

    @Test
    void theClockSpeedsUpAgainWhenTheFastestMemberGoes() {
        Game game = new Game(1);
        int hare = game.actor(0, 0, 1000), tortoise = game.actor(1, 0, 100);
        game.step();
        assertThat(game.step()).containsExactly(hare);
        game.world.delete(hare);
        game.step();
        assertThat(List.of(game.step(), game.step())).containsOnly(List.of(tortoise));
    }

    private boolean noteIfIdle(Game model, int actor) {
        wasIdle.enqueue(model.acted.contains(actor) ? 0 : 1);
        return !model.acted.contains(actor);
    }

    @Test
    void aMemberStaysOneWhenItMovesToAnotherWorld() {
        Game here = new Game(1);
        Game there = new Game(1);
        there.world.reset(2);
        int wolf = here.actor(0, 0, 100);
        here.step();
        there.turns.onTurn(actor -> TurnSystem.WAIT);

        int arrived = there.world.resolve(here.world.moveTo(there.world, here.world.handle(wolf))[0]);
        there.tiles.move(arrived, 1, 1);

        assertThat(there.step()).containsExactly(arrived);
        assertThat(here.step()).isEmpty();
    }

    @Test
    void aMemberCannotMoveToAWorldWithoutATileIndex() {
        Game here = new Game(1);
        ActionQueue actions = new ActionQueue();
        QuiverWorld there =
                QuiverWorld.builder().with(actions, new TurnSystem(actions)).build();
        there.reset(2);
        int wolf = here.world.create();
        here.turns.add(wolf, 100);
        here.step();
        long hash = there.stateHash();

        assertThatThrownBy(() -> here.world.moveTo(there, here.world.handle(wolf)))
                .hasMessageContaining("TileIndex");
        assertThat(there.stateHash()).isEqualTo(hash);

        here.turns.leaveCrowd(wolf);
        here.world.moveTo(there, here.world.handle(wolf));
        assertThat(List.of(here.world.entityCount(), there.entityCount())).containsExactly(0, 1);
    }

    @Test
    void theCrowdIsEmptyWhileATurnIsHeldOpenOrTheQueueIsPaused() {
        Game game = new Game(1);
        int wolf = game.actor(0, 0, 100), hero = game.actor(1, 0, 100);
        game.turns.onTurn(actor -> actor == hero ? TurnSystem.WAIT : TurnSystem.JOIN_CROWD);
        assertThat(game.step()).containsExactly(wolf);
        assertThat(game.step()).isEmpty();
        game.turns.endTurn(TurnSystem.NORMAL_COST);
        game.actions.setPaused(true);
        assertThat(game.step()).isEmpty();
        game.actions.setPaused(false);
        assertThat(game.step()).containsExactly(wolf);
    }

    @Test
    void nobodyActsWhileTurnsAreSwitchedOff() {
        Game game = new Game(1);
        int wolf = game.actor(0, 0, 100);
        assertThat(game.step()).containsExactly(wolf);
        game.turns.setEnabled(false);
        assertThat(game.step()).isEmpty();
    }

    @Test
    void oneWhoIsKilledOrRemovedByAnEarlierActDoesNotAct() {
        Game game = new Game(1);
        int killer = game.actor(0, 0, 100), victim = game.actor(1, 0, 100), stunned = game.actor(2, 0, 100);
        game.phase.acting = (actor, decision) -> {
            game.world.delete(victim);
            game.turns.remove(stunned);
            return game.acted.add(actor) ? 1 : 0;
        };
        assertThat(game.step()).containsExactly(killer);
    }

    @Test
    void aDecisionMayNotChangeTheWorldOrTheSystem() {
        Game game = new Game(1);
        game.actor(0, 0, 100);
        game.phase.deciding = actor -> game.phase.scribble++;
        assertThatThrownBy(game::step).hasMessageContaining("cannot write Phase.scribble");
        game.phase.deciding = actor -> game.world.create();
        assertThatThrownBy(game::step).hasMessageContaining("cannot spawn");
    }

    /** Or the clock, which decides what is shared, would decide whether a game fails. */
    @Test
    void withSeveralThreadsEvenOneLateWriteByAQuickDecisionIsRefused() {
        Game game = new Game(2);
        game.actor(0, 0, 100);
        IntStream.range(0, 1001).forEach(step -> game.step());
        game.phase.deciding = actor -> game.phase.scribble++;
        assertThatThrownBy(game::step).hasMessageContaining("cannot write Phase.scribble");
        game.world.dispose();
    }

    @Test
    void aPhaseNeedsTurns() {
        assertThatThrownBy(() -> QuiverWorld.builder().with(new Phase()).build())
                .hasMessageContaining("TurnSystem");
    }

    @Test
    void aLargeCrowdGoesTheSameWayOnAnyNumberOfThreadsAndAfterALoadAndAllocatesNothing() {
        Game alone = brawl(1);
        Game shared = brawl(3);
        Game loaded = brawl(2);
        for (int step = 0; step < 3; step++) {
            assertThat(shared.step()).isEqualTo(alone.step()).hasSizeGreaterThan(2048);
        }
        Snapshot snapshot = alone.world.snapshot();
        loaded.world.restore(snapshot);
        for (int step = 0; step < 3; step++) {
            assertThat(alone.step()).isEqualTo(shared.step()).isEqualTo(loaded.step());
        }
        assertThat(alone.world.stateHash()).isEqualTo(shared.world.stateHash()).isEqualTo(loaded.world.stateHash());

        alone.phase.acting = (actor, decision) -> 0;
        assertThat(Allocation.bytesOnceWarm(10, alone.world::process)).isZero();
        shared.world.dispose();
        loaded.world.dispose();
    }

    /** Each fighter leaps onto the tile of the nearest other. */
    private static Game brawl(int threads) {
        Game game = new Game(threads);
        IntStream.range(0, Prefetcher.ENTITIES_IN_CACHE + 100)
                .forEach(i -> game.actor(i * 3 % SIDE, i * 3 / SIDE, 90 + i % 20));
        game.phase.deciding = actor -> game.tiles.tile(game.tiles.nearestTo(actor, 2, Kinds.CREATURE));
        game.phase.acting = (actor, tile) -> {
            game.tiles.move(actor, tile);
            return game.acted.add(actor) ? 1 : 0;
        };
        return game;
    }
}
