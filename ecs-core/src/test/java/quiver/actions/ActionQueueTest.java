package quiver.actions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.GraphLayout;
import quiver.testing.Allocation;
import quiver.world.Handle;
import quiver.world.QuiverWorld;

class ActionQueueTest {
    private final ActionQueue queue = new ActionQueue();
    private final QuiverWorld world = QuiverWorld.builder().with(queue).build();
    private final Timeline time = queue.milliseconds();
    private final List<String> log = new ArrayList<>();
    private final ActionType note = queue.define("note", (entity, payload) -> log.add(payload + "@" + time.now()));
    private ActionType again;

    private long note(long delay, long payload) {
        return queue.schedule(note, delay, Handle.NONE, payload);
    }

    private void frames(int count) {
        IntStream.range(0, count).forEach(frame -> world.process());
    }

    @Test
    void anActionFiresInTheFrameThatReachesItsTime() {
        note(50, 1);
        frames(2);
        assertThat(log).isEmpty();
        frames(1);
        assertThat(log).containsExactly("1@50");
    }

    @Test
    void anEntityIdIsATargetEvenIfItIsZero() {
        ActionType greet = queue.define("greet", (entity, payload) -> log.add(entity + ":" + payload));
        int hero = world.create();
        queue.schedule(greet, 1, hero);
        queue.schedule(greet, 2, hero, 7);
        queue.repeat(greet, 3, 20, hero, 8);
        frames(1);
        world.delete(hero);
        frames(5);
        assertThat(log).containsExactly("0:0", "0:7", "0:8");
        assertThatThrownBy(() -> queue.schedule(greet, 1, hero)).hasMessageContaining("has been despawned");
    }

    @Test
    void aZeroDelayFromAHandlerFiresInTheSameTickAfterThoseAlreadyDue() {
        queue.schedule(queue.define("chain", (entity, payload) -> note(0, 2)), 5);
        note(5, 1);
        note(6, 3);
        note(0, 0);
        assertThat(log).isEmpty();
        frames(1);
        assertThat(log).containsExactly("0@0", "1@5", "2@5", "3@6");
    }

    @Test
    void anEndlessChainOfZeroDelaysCannotStopTime() {
        again = queue.define("again", (entity, payload) -> queue.schedule(again, 0));
        queue.schedule(again, 1);
        note(2, 1);
        time.advanceBy(2);
        assertThat(log).containsExactly("1@2");
        assertThat(time.fired()).isEqualTo(2 * (Timeline.MAX_ZERO_DELAY_CHAIN + 1) + 1);
    }

    @Test
    void zeroDelaysThatMultiplyAreRefusedAndStopGrowing() {
        again = queue.define("again", (entity, payload) -> {
            queue.schedule(again, 0);
            queue.schedule(again, 0);
        });
        queue.schedule(again, 1);
        for (int frame = 0; frame < 3; frame++) {
            assertThatThrownBy(world::process).hasMessageContaining("schedules itself more than once");
            assertThat(queue.size()).isCloseTo(Timeline.MAX_ZERO_DELAY_GROWTH, within(4));
        }
    }

    @Test
    void theNextDueTimeFollowsChangesFarInTheFuture() {
        long first = note(90_000, 0);
        long second = note(90_500, 0);
        assertThat(time.nextDue()).isEqualTo(90_000);
        long earlier = note(89_999, 0);
        assertThat(time.nextDue()).isEqualTo(89_999);
        queue.reschedule(earlier, 90_700);
        assertThat(time.nextDue()).isEqualTo(90_000);
        queue.cancel(first);
        assertThat(time.nextDue()).isEqualTo(90_500);
        queue.cancel(second);
        queue.cancel(earlier);
        assertThat(time.nextDue()).isEqualTo(Timeline.NEVER);
    }

    @Test
    void orderSurvivesSqueezingTheHolesOutOfALongList() {
        long[] tickets = LongStream.range(0, 6000).map(i -> note(5, i)).toArray();
        Set<Integer> order =
                new LinkedHashSet<>(IntStream.range(0, 6000).boxed().toList());
        new Random(1).ints(200_000, 0, 6000).forEach(i -> {
            queue.reschedule(tickets[i], 5);
            order.remove(i);
            order.add(i);
        });
        frames(1);
        assertThat(log).isEqualTo(order.stream().map(i -> i + "@5").toList());
    }

    @Test
    void aHandlerCanCancelTheActionThatWouldFireNext() {
        long[] next = {ActionQueue.NO_TICKET};
        queue.schedule(queue.define("cancel", (entity, payload) -> queue.cancel(next[0])), 5);
        next[0] = note(5, 1);
        note(5, 2);
        frames(1);
        assertThat(log).containsExactly("2@5");
    }

    @Test
    void aCancelJustBeforeAResetHitsNoLaterAction() {
        queue.reset();
        queue.cancel(note(5, 1));
        queue.reset();
        note(5, 2);
        frames(1);
        assertThat(log).containsExactly("2@5");
    }

    @Test
    void aSaveJustAfterACancelLacksItsAction() {
        note(5, 1);
        queue.cancel(note(5, 2));
        world.restore(world.snapshot());
        assertThat(queue.size()).isOne();
        frames(1);
        assertThat(log).containsExactly("1@5");
    }

    @Test
    void aHandlerThatThrowsLosesNoOtherActionAndNoTime() {
        queue.schedule(
                queue.define("fail", (entity, payload) -> {
                    throw new IllegalStateException("failed");
                }),
                5);
        note(5, 1);
        note(30, 2);
        assertThatThrownBy(world::process).hasMessage("failed");
        frames(1);
        assertThat(log).containsExactly("1@5", "2@30");
        assertThat(time.now()).isEqualTo(33);
    }

    @Test
    void oneVeryLongFrameFiresEverythingAtItsOwnTime() {
        long day = TimeUnit.DAYS.toMillis(1);
        queue.repeat(note, day, (int) day, Handle.NONE, 1);
        note(2 * day + 1, 2);
        note(400 * day, 3);
        world.setDelta(3 * 86_400f);
        world.process();
        assertThat(log).containsExactly("1@" + day, "1@" + 2 * day, "2@" + (2 * day + 1), "1@" + 3 * day);
    }

    @Test
    void pauseStopsTimeAndScaleStretchesIt() {
        note(0, 1);
        long ticket = note(2000, 2);
        queue.setPaused(true);
        frames(60);
        assertThat(log).isEmpty();

        queue.setPaused(false);
        queue.setTimeScale(2);
        frames(30);
        assertThat(queue.remaining(ticket)).isEqualTo(1000);
    }

    @Test
    void aPayloadCanBeReadOnlyWhileItsActionIsPending() {
        long ticket = note(10, 7);
        assertThat(queue.payload(ticket)).isEqualTo(7);
        queue.cancel(ticket);
        note(10, 8);
        assertThat(queue.payload(ticket)).isZero();
        assertThat(queue.payload(ActionQueue.NO_TICKET)).isZero();
    }

    @Test
    void aHandlerCanHaltItsTimelineButNotAdvanceIt() {
        queue.schedule(
                queue.define("halt", (entity, payload) -> {
                    assertThatThrownBy(() -> time.advanceBy(1)).hasMessageContaining("cannot advance");
                    time.halt();
                }),
                5);
        note(5, 1);
        time.advanceBy(100);
        assertThat(time.now()).isEqualTo(5);
        assertThat(log).isEmpty();
        time.advanceBy(0);
        assertThat(log).containsExactly("1@5");
    }

    @Test
    void pausingFromAHandlerStopsTheRestOfTheFrameAndLosesNothing() {
        queue.schedule(queue.define("pause", (entity, payload) -> queue.setPaused(true)), 0);
        note(0, 1);
        note(10, 2);
        frames(3);
        assertThat(log).isEmpty();
        assertThat(time.nextDue()).isZero();

        queue.setPaused(false);
        frames(1);
        assertThat(log).containsExactly("1@0", "2@10");
    }

    @Test
    void badRequestsAreNamedAndScheduleNothing() {
        long dead = world.handle(world.create());
        world.despawn(dead);
        assertThatThrownBy(() -> queue.schedule(note, 1, dead, 0)).hasMessageContaining("no living entity");
        assertThatThrownBy(() -> note(-1, 0)).hasMessageContaining("not -1");
        assertThatThrownBy(() -> note(Long.MAX_VALUE, 0)).hasMessageContaining("must be from 0");
        assertThatThrownBy(() -> queue.repeat(note, 1, 0, Handle.NONE, 0)).hasMessageContaining("period of note");
        assertThatThrownBy(() -> new ActionQueue().schedule(note, 1)).hasMessageContaining("another world");
        assertThatThrownBy(() -> queue.define("note", (entity, payload) -> {})).hasMessageContaining("exists already");
        assertThat(queue.size()).isZero();
    }

    @Test
    void theDistantActionsOfTheDeadDoNotPileUp() {
        for (int i = 0; i < 50_000; i++) {
            long handle = world.handle(world.create());
            queue.schedule(note, TimeUnit.DAYS.toMillis(9), handle, 0);
            world.despawn(handle);
        }
        assertThat(queue.size()).isLessThan(2000);
    }

    @Test
    void theHashFollowsTheOrderOfTies() {
        long first = note(5, 1);
        note(5, 2);
        long before = world.stateHash();
        queue.reschedule(first, 5);
        assertThat(world.stateHash()).isNotEqualTo(before);
    }

    @Test
    void aPendingActionTakesAtMostFortyBytesEvenJustAfterGrowth() {
        ActionQueue alone = new ActionQueue();
        ActionType type = alone.define("idle", (entity, payload) -> {});
        long empty = GraphLayout.parseInstance(alone).totalSize();
        for (int count = 1; count <= 200_000; count++) {
            alone.schedule(type, count);
            if (count >= 30_000 && count % 1000 == 1) {
                assertThat(GraphLayout.parseInstance(alone).totalSize() - empty).isLessThanOrEqualTo(40L * count);
            }
        }
    }

    @Test
    void endlessCancellingNeverOutgrowsTheReservedRoom() {
        queue.reserve(5000);
        Random random = new Random(1);
        long[] tickets = LongStream.range(0, 5000)
                .map(i -> note(random.nextInt(3000), 0))
                .toArray();
        long reserved = GraphLayout.parseInstance(queue.milliseconds().lists).totalSize();
        for (int i = 0; i < 300_000; i++) {
            int index = random.nextInt(tickets.length);
            queue.cancel(tickets[index]);
            tickets[index] = note(random.nextInt(3000), 0);
        }
        assertThat(GraphLayout.parseInstance(queue.milliseconds().lists).totalSize())
                .isEqualTo(reserved);
    }

    @Test
    void schedulingFiringAndCancellingMakeNoGarbage() {
        ActionType idle = queue.define("idle", (entity, payload) -> {});
        long target = world.handle(world.create());
        assertThat(Allocation.bytesOnceWarm(500, () -> {
                    queue.schedule(idle, 3000, target, 0);
                    queue.cancel(queue.repeat(idle, 10, 10, target, 0));
                    world.process();
                }))
                .isZero();
    }
}
