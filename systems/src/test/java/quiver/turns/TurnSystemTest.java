package quiver.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.turns.TurnSystem.NORMAL_COST;
import static quiver.turns.TurnSystem.NORMAL_SPEED;
import static quiver.turns.TurnSystem.TICKS_PER_TURN;
import static quiver.turns.TurnSystem.WAIT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.state.Snapshot;
import quiver.testing.Allocation;
import quiver.world.Clock;
import quiver.world.Handle;
import quiver.world.QuiverWorld;

class TurnSystemTest {
    private final ActionQueue actions = new ActionQueue();
    private final TurnSystem turns = new TurnSystem(actions);
    private final QuiverWorld world = QuiverWorld.builder().with(actions, turns).build();
    private final List<Integer> taken = new ArrayList<>();

    @Test
    void itMustFollowItsQueue() {
        ActionQueue queue = new ActionQueue();
        assertThatThrownBy(QuiverWorld.builder().with(new TurnSystem(queue), queue)::build)
                .hasMessageStartingWith("TurnSystem must run after ActionQueue");
    }

    @Test
    void equalActorsKeepTheOrderTheyWereAddedIn() {
        int[] actors = {world.create(), world.create(), world.create()};
        List.of(2, 0, 1).forEach(index -> turns.add(actors[index], 70));
        record(entity -> NORMAL_COST);
        turns.runFreely(3000);
        world.process();
        assertThat(taken)
                .isEqualTo(Collections.nCopies(1000, List.of(2, 0, 1)).stream()
                        .flatMap(List::stream)
                        .toList());
    }

    @Test
    void aSaveFromBeforeTheGameHadTurnsOrActionsIsNotCaughtUpWith() {
        turns.runInRealTime(100);
        for (QuiverWorld older : List.of(
                QuiverWorld.builder().build(),
                QuiverWorld.builder().with(new ActionQueue()).build())) {
            older.setDelta(3600);
            older.process();
            older.setDelta(0.05f);
            world.restore(older.snapshot());
            long millis = actions.milliseconds().now();

            world.process();

            assertThat(actions.milliseconds().now() - millis).isEqualTo(50);
            assertThat(turns.timeline().now()).isEqualTo(TurnSystem.TICKS_PER_TURN / 2);
        }
    }

    @Test
    void pausingDuringATurnStopsTheTurnsAfterIt() {
        int first = actor(NORMAL_SPEED);
        actor(NORMAL_SPEED);
        record(entity -> {
            actions.setPaused(true);
            return NORMAL_COST;
        });
        frames(2);
        assertThat(taken).containsExactly(first);
    }

    @Test
    void ratiosDoNotDriftWhenSpeedsDoNotDivideTheCost() {
        int[] speeds = {7, 33, 101, 9973};
        long[] counts = new long[speeds.length];
        Arrays.stream(speeds).forEach(speed -> turns.add(world.create(), speed, NORMAL_COST));
        turns.onTurn(entity -> {
            counts[entity]++;
            return NORMAL_COST;
        });
        turns.runInRealTime(1);
        frames(600);
        assertThat(counts).containsExactly(700, 3300, 10_100, 997_300);
    }

    @Test
    void theWorldWaitsForThePlayerWhileMillisecondsGoOn() {
        int hero = actor(NORMAL_SPEED);
        int bat = actor(200);
        record(entity -> entity == hero ? WAIT : NORMAL_COST);
        long animation = actions.schedule(actions.define("blink", (entity, payload) -> {}), 100);
        frames(10);
        assertThat(taken).containsExactly(hero);
        assertThat(turns.waitingFor()).isEqualTo(hero);
        assertThat(actions.isPending(animation)).isFalse();

        turns.endTurn(2 * NORMAL_COST);
        frames(10);
        assertThat(taken).containsExactly(hero, bat, bat, bat, bat, hero);
    }

    @Test
    void realTimeSpentWaitingOrPausedIsNotMadeUp() {
        actor(NORMAL_SPEED);
        record(entity -> taken.size() == 1 ? WAIT : NORMAL_COST);
        turns.runInRealTime(200);
        frames(600);
        turns.endTurn(NORMAL_COST);
        actions.setPaused(true);
        frames(600);
        actions.setPaused(false);
        frames(60);
        assertThat(taken).hasSize(6);
    }

    @Test
    void withoutThePlayerTheRestSlowToFourTurnsASecond() {
        int hero = actor(NORMAL_SPEED);
        int rat = actor(NORMAL_SPEED);
        record(entity -> entity == hero ? WAIT : NORMAL_COST);
        world.process();
        world.delete(hero);
        frames(Clock.MAX_CATCH_UP_STEPS);
        assertThat(taken).containsExactly(hero);
        frames(60 - Clock.MAX_CATCH_UP_STEPS);
        assertThat(taken).containsExactly(hero, rat, rat, rat, rat);
        turns.runFreely(100);
        world.process();
        assertThat(taken).hasSize(105);
    }

    @Test
    void aPlayerWhoIsKilledInATurnOrByAnEffectStopsTheRest() {
        ActionType poison = turns.timeline().define("poison", (entity, payload) -> world.delete(entity));
        for (boolean poisoned : List.of(false, true)) {
            world.reset(0);
            taken.clear();
            int hero = actor(NORMAL_SPEED);
            int troll = actor(NORMAL_SPEED);
            actor(NORMAL_SPEED);
            record(entity -> {
                if (entity == troll) {
                    world.delete(hero);
                }
                return entity == hero ? WAIT : NORMAL_COST;
            });
            world.process();
            turns.endTurn(NORMAL_COST);
            if (poisoned) {
                turns.remove(troll);
                turns.remove(troll + 1);
                actions.schedule(poison, 1, hero);
                turns.add(troll, NORMAL_SPEED, NORMAL_COST);
            }
            world.advance(0);
            world.advance(1);
            assertThat(world.isAlive(hero)).isFalse();
            assertThat(taken).isEqualTo(poisoned ? List.of(hero) : List.of(hero, troll));
        }
    }

    @Test
    void theDeathOfAMonsterThatHasWaitedHoldsNobodyUp() {
        int hero = actor(NORMAL_SPEED);
        int archer = actor(NORMAL_SPEED);
        int rat = actor(NORMAL_SPEED);
        record(entity -> entity == rat ? NORMAL_COST : WAIT);
        world.process();
        turns.endTurn(NORMAL_COST);
        world.process();
        world.delete(archer);
        world.process();
        assertThat(taken).containsExactly(hero, archer, rat, hero);
    }

    @Test
    void aWaitThatBeganBeforeTheTurnsRanFreelyCountsToo() {
        int hero = actor(NORMAL_SPEED);
        actor(NORMAL_SPEED);
        record(entity -> entity == hero ? WAIT : NORMAL_COST);
        turns.runInRealTime(100);
        world.process();
        turns.runFreely(10_000);
        turns.endTurn(NORMAL_COST);
        world.delete(hero);
        frames(Clock.MAX_CATCH_UP_STEPS);
        assertThat(taken).containsExactly(hero);
    }

    @Test
    void aSurvivorThatNeverWaitsAgainGetsTenTurnsAndNotThousands() {
        int archer = actor(NORMAL_SPEED);
        int hero = actor(NORMAL_SPEED);
        record(entity -> world.isAlive(hero) ? WAIT : NORMAL_COST);
        world.process();
        turns.endTurn(NORMAL_COST);
        world.process();
        world.delete(hero);
        frames(Clock.MAX_CATCH_UP_STEPS);
        assertThat(taken.subList(2, taken.size())).hasSize(10).containsOnly(archer);
    }

    @Test
    void aKillerThatWaitsForItsAnimationDoesNotSetTheRestRacing() {
        for (boolean killsFirst : List.of(true, false)) {
            world.reset(0);
            taken.clear();
            int hero = actor(NORMAL_SPEED);
            int archer = actor(NORMAL_SPEED);
            record(entity -> {
                boolean waits = world.isAlive(hero);
                if (entity == archer && killsFirst) {
                    world.delete(hero);
                }
                return waits ? WAIT : NORMAL_COST;
            });
            world.process();
            turns.endTurn(NORMAL_COST);
            world.process();
            world.delete(hero);
            turns.endTurn(NORMAL_COST);
            frames(Clock.MAX_CATCH_UP_STEPS);
            assertThat(taken).hasSize(killsFirst ? 2 : 12);
        }
    }

    @Test
    void theNextPlayerIsWaitedForAtOnceAndIdleTimeIsNotSavedUp() {
        int hero = actor(NORMAL_SPEED);
        record(entity -> WAIT);
        world.process();
        world.delete(hero);
        frames(6000);
        int rat = actor(NORMAL_SPEED);
        record(entity -> entity == rat ? NORMAL_COST : WAIT);
        world.process();
        assertThat(taken).containsExactly(hero, rat);
        int heir = actor(NORMAL_SPEED);
        world.process();
        assertThat(turns.waitingFor()).isEqualTo(heir);
    }

    @Test
    void theStairsLeaveNoTurnsBehindAndThePlayerIsKnownBelow() {
        ActionQueue lowerActions = new ActionQueue();
        TurnSystem lowerTurns = new TurnSystem(lowerActions);
        QuiverWorld lower = QuiverWorld.builder().with(lowerActions, lowerTurns).build();
        lowerTurns.onTurn(entity -> NORMAL_COST);
        lowerTurns.add(lower.create(), NORMAL_SPEED);
        int hero = actor(NORMAL_SPEED);
        actor(NORMAL_SPEED);
        record(entity -> entity == hero ? WAIT : NORMAL_COST);
        world.process();
        long[] arrived = {0};
        world.afterFrame(() -> arrived[0] = world.moveTo(lower, world.handle(hero))[0]);
        world.advance(0.2);
        assertThat(taken).containsExactly(hero);

        lower.despawn(arrived[0]);
        lower.advance(0.2);
        assertThat(lowerTurns.timeline().fired()).isZero();
    }

    @Test
    void overlappingSleepsEndWithTheLastAndKeepTheSpeed() {
        ActionType wake = turns.timeline().define("wake", (entity, none) -> turns.thaw(entity));
        int troll = actor(NORMAL_SPEED);
        List<Long> times = new ArrayList<>();
        turns.onTurn(entity -> {
            times.add(turns.timeline().now());
            return NORMAL_COST;
        });
        for (int length : new int[] {3, 5}) {
            turns.freeze(troll);
            actions.schedule(wake, (long) length * TICKS_PER_TURN, troll);
        }
        assertThat(turns.speed(troll)).isEqualTo(NORMAL_SPEED);
        turns.setSpeed(troll, 200);
        turns.runFreely(5);
        world.process();
        assertThat(times).containsExactly(5000L, 5500L, 6000L);
        turns.thaw(troll);
        assertThat(turns.isFrozen(troll)).isFalse();
    }

    @Test
    void freezesAndTheSlowPaceAreSaved() {
        int hero = actor(NORMAL_SPEED);
        int rat = actor(NORMAL_SPEED);
        int troll = actor(70);
        record(entity -> entity == hero ? WAIT : NORMAL_COST);
        turns.freeze(troll);
        turns.freeze(troll);
        world.process();
        turns.endTurn(NORMAL_COST);
        for (boolean diedBeforeTheSave : List.of(false, true)) {
            if (diedBeforeTheSave) {
                frames(5);
            }
            Snapshot saved = world.snapshot();
            world.reset(0);
            world.restore(saved);
            world.delete(hero);
        }
        frames(9);
        assertThat(taken).containsExactly(hero);
        frames(2);
        assertThat(taken).containsExactly(hero, rat);
        turns.thaw(troll);
        assertThat(turns.isFrozen(troll)).isTrue();
        assertThat(turns.speed(troll)).isEqualTo(70);
    }

    @Test
    void aParallelLoopCannotChangeTurns() {
        int hero = actor(NORMAL_SPEED);
        int idle = world.create();
        record(entity -> WAIT);
        world.process();
        long before = world.stateHash();
        List<Runnable> changes = List.of(
                () -> turns.endTurn(1),
                () -> turns.add(idle, 0),
                () -> turns.remove(hero),
                () -> turns.setSpeed(hero, 1),
                () -> turns.freeze(hero),
                () -> turns.thaw(hero),
                () -> turns.runFreely(1),
                () -> turns.runInRealTime(1));
        for (Runnable change : changes) {
            assertThatThrownBy(() -> world.workers().run(1, 1, (worker, from, to) -> change.run()))
                    .hasMessageStartingWith("A parallel loop cannot");
        }
        assertThat(world.stateHash()).isEqualTo(before);
    }

    @Test
    void aRemovedActorNeverActsAgainNorDoesTheHeirToItsId() {
        int killer = actor(NORMAL_SPEED);
        int victim = actor(NORMAL_SPEED);
        record(entity -> {
            world.delete(victim);
            turns.remove(killer);
            return WAIT;
        });
        world.process();
        assertThat(world.create()).isEqualTo(victim);
        frames(3);
        assertThat(taken).containsExactly(killer);
        assertThat(turns.waitingFor()).isEqualTo(QuiverWorld.NO_ENTITY);
        assertThat(actions.size()).isZero();
    }

    @Test
    void aFrameEndsEvenIfEveryActionIsFree() {
        actor(NORMAL_SPEED);
        record(entity -> 0);
        world.process();
        assertThat(taken).hasSize(10_000);
    }

    @Test
    void aFrameEndsWithOnlyARepeatingEffectOnTheClock() {
        ActionType poison = turns.timeline().define("poison", (entity, payload) -> taken.add(entity));
        actions.repeat(poison, 0, TICKS_PER_TURN, Handle.NONE, 0);
        turns.runFreely(5);
        world.process();
        assertThat(taken).hasSize(5);
    }

    @Test
    void anActorWhoseTurnThrowsStaysInTheGame() {
        int actor = actor(NORMAL_SPEED);
        record(entity -> taken.size() == 1 ? -5 : WAIT);
        assertThatThrownBy(world::process).hasMessageContaining("cost must be from 0");
        world.process();
        assertThat(turns.waitingFor()).isEqualTo(actor);
    }

    @Test
    void refusesBadInputAndChangesNothing() {
        int actor = actor(NORMAL_SPEED);
        int bystander = world.create();
        long before = world.stateHash();
        assertThatThrownBy(() -> turns.add(actor, 5)).hasMessageContaining("already");
        assertThatThrownBy(() -> turns.add(bystander, -1)).hasMessageContaining("speed");
        assertThatThrownBy(() -> turns.add(77, 1)).hasMessageContaining("never created");
        assertThatThrownBy(() -> turns.setSpeed(bystander, 1)).hasMessageContaining("not an actor");
        assertThatThrownBy(() -> turns.endTurn(1)).hasMessageContaining("No turn is held open");
        assertThat(world.stateHash()).isEqualTo(before);
        assertThatThrownBy(world::process).hasMessageContaining("onTurn");
        assertThatThrownBy(() -> QuiverWorld.builder()
                        .with(new TurnSystem(new ActionQueue()))
                        .build())
                .hasMessageContaining("ActionQueue");
    }

    /** In the model, every actor gains its speed on every tick and acts while it could not gain a whole tick more. */
    @RepeatedTest(10)
    void agreesWithAnEnergyModelUnderRandomCostsAndSpeedChanges(RepetitionInfo repetition) {
        Random random = new Random(repetition.getCurrentRepetition());
        int[] speeds = random.ints(8, 0, 400).toArray();
        int[] costs = random.ints(8, 1, 300).toArray();
        long[] debts = new long[speeds.length];
        Arrays.stream(speeds).forEach(this::actor);
        List<String> actual = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        turns.onTurn(entity -> {
            actual.add(entity + " at " + turns.timeline().now());
            return costs[entity];
        });
        turns.runInRealTime(100);
        long tick = 0;
        for (int frame = 0; frame < 300; frame++) {
            world.process();
            for (; ; tick++) {
                for (int entity = 0; entity < speeds.length; entity++) {
                    for (; debts[entity] < speeds[entity]; debts[entity] += costs[entity] * 1000L) {
                        expected.add(entity + " at " + tick);
                    }
                }
                if (tick == turns.timeline().now()) {
                    break;
                }
                Arrays.setAll(debts, entity -> debts[entity] - speeds[entity]);
            }
            int changed = random.nextInt(speeds.length);
            speeds[changed] = random.nextInt(5) == 0 ? 0 : random.nextInt(400);
            turns.setSpeed(changed, speeds[changed]);
        }
        assertThat(actual).hasSizeGreaterThan(100).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void allocatesNothing() {
        IntStream.range(50, 250).forEach(this::actor);
        turns.onTurn(entity -> {
            turns.setSpeed(0, entity);
            return NORMAL_COST;
        });
        turns.runFreely(500);
        assertThat(Allocation.bytesOnceWarm(100, world::process)).isZero();
    }

    private int actor(int speed) {
        int entity = world.create();
        turns.add(entity, speed);
        return entity;
    }

    private void record(TurnHandler handler) {
        turns.onTurn(entity -> {
            taken.add(entity);
            return handler.takeTurn(entity);
        });
    }

    private void frames(int count) {
        IntStream.range(0, count).forEach(frame -> world.process());
    }
}
