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
import quiver.testing.Allocation;
import quiver.world.Handle;
import quiver.world.QuiverWorld;

class TurnSystemTest {
    private final ActionQueue actions = new ActionQueue();
    private final TurnSystem turns = new TurnSystem(actions);
    private final QuiverWorld world = QuiverWorld.builder().with(actions, turns).build();
    private final List<Integer> taken = new ArrayList<>();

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
    void aPlayerWhoDespawnsIsNoLongerWaitedFor() {
        int hero = actor(NORMAL_SPEED);
        int rat = actor(NORMAL_SPEED);
        record(entity -> entity == hero ? WAIT : NORMAL_COST);
        turns.runFreely(2);
        world.process();
        world.delete(hero);
        world.process();
        assertThat(taken).containsExactly(hero, rat, rat);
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
