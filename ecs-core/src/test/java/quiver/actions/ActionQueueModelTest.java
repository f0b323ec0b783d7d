package quiver.actions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.world.Handle;
import quiver.world.QuiverWorld;

/** Random scheduling at every scale of delay, also from handlers, against a list searched for its minimum. */
class ActionQueueModelTest {
    private static final class Pending {
        long id;
        long ticket;
        long due;
        long order;
        long target;
        int period;
    }

    private final ActionQueue queue = new ActionQueue();
    private final QuiverWorld world = QuiverWorld.builder().with(queue).build();
    private final Timeline timeline = queue.addTimeline("test");
    private final ActionType type = timeline.define("test", this::fired);
    private final List<Pending> pending = new ArrayList<>();
    private final List<Long> staleTickets = new ArrayList<>(List.of(ActionQueue.NO_TICKET, -1L, 5L));
    private Random random;
    private int scaleBits;
    private long counter;

    @ParameterizedTest
    @ValueSource(ints = {3, 7, 12, 13, 14, 18, 20, 25, 31, 36})
    void agreesWithAList(int scaleBits) {
        this.scaleBits = scaleBits;
        random = new Random(scaleBits);
        for (int step = 0; step < 4000; step++) {
            for (int i = random.nextInt(4); i > 0; i--) {
                change();
            }
            long goal = timeline.now() + ticks() / 4;
            timeline.advanceBy(goal - timeline.now());
            assertThat(timeline.now()).isEqualTo(goal);
            assertThat(pending)
                    .allMatch(action -> action.due > goal && queue.remaining(action.ticket) == action.due - goal);
            if (queue.size() == pending.size()) {
                assertThat(timeline.nextDue()).isEqualTo(pending.isEmpty() ? Timeline.NEVER : earliest().due);
            }
        }
        assertThat(timeline.fired()).isGreaterThan(1000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 6, 13})
    void orderSurvivesAStormOfCancelsAndReschedules(int scaleBits) {
        this.scaleBits = scaleBits;
        random = new Random(scaleBits);
        IntStream.range(0, 400).forEach(i -> schedule(ticks()));
        pending.stream().filter(action -> action.period != 0).toList().forEach(this::cancel);
        for (int i = 0; i < 150_000; i++) {
            Pending some = pending.get(random.nextInt(pending.size()));
            long delay = ticks();
            assertThat(queue.reschedule(some.ticket, delay)).isTrue();
            setDue(some, delay);
        }
        long expected = pending.size();
        timeline.advanceBy(1L << scaleBits);
        assertThat(pending).allMatch(action -> action.due > timeline.now());
        assertThat(timeline.fired()).isGreaterThan(expected / 2);
    }

    private void cancel(Pending action) {
        assertThat(queue.cancel(action.ticket)).isTrue();
        retire(action);
    }

    private long ticks() {
        return random.nextLong(1L << (random.nextBoolean() ? scaleBits : random.nextInt(scaleBits)));
    }

    private Pending earliest() {
        return Collections.min(
                pending, Comparator.<Pending>comparingLong(p -> p.due).thenComparingLong(p -> p.order));
    }

    private void fired(int entity, long payload) {
        Pending expected = earliest();
        assertThat(List.of(payload, timeline.now())).isEqualTo(List.of(expected.id, expected.due));
        assertThat(entity).isEqualTo(world.resolve(expected.target));
        setDue(expected, expected.period);
        if (expected.period == 0) {
            retire(expected);
        } else if (random.nextInt(3) == 0) {
            assertThat(queue.cancel(timeline.repeatingTicket())).isTrue();
            retire(expected);
        }
        if (random.nextInt(3) == 0) {
            change();
        }
    }

    private void change() {
        int choice = pending.isEmpty() ? 0 : random.nextInt(10);
        Pending some = pending.isEmpty() ? null : pending.get(random.nextInt(pending.size()));
        // Borrowing another action's due time makes ties between actions scheduled long apart.
        long delay = some != null && random.nextInt(4) == 0 ? some.due - timeline.now() : ticks();
        switch (choice) {
            case 6 -> cancel(some);
            case 7 -> {
                assertThat(queue.reschedule(some.ticket, delay)).isTrue();
                setDue(some, delay);
            }
            case 8 -> {
                long stale = staleTickets.get(random.nextInt(staleTickets.size()));
                assertThat(queue.isPending(stale) || queue.reschedule(stale, 1) || queue.cancel(stale))
                        .isFalse();
            }
            case 9 -> {
                if (some.target != Handle.NONE) {
                    world.despawn(some.target);
                    world.flush();
                    retire(some);
                }
            }
            default -> schedule(delay);
        }
    }

    private void schedule(long delay) {
        Pending action = new Pending();
        action.id = counter++;
        action.target = random.nextInt(4) == 0 ? world.handle(world.create()) : Handle.NONE;
        action.period = random.nextInt(8) == 0 ? 1 + (int) (ticks() % Integer.MAX_VALUE) : 0;
        action.ticket = action.period == 0
                ? queue.schedule(type, delay, action.target, action.id)
                : queue.repeat(type, delay, action.period, action.target, action.id);
        setDue(action, delay);
        pending.add(action);
    }

    private void setDue(Pending action, long delay) {
        action.due = timeline.now() + delay;
        action.order = counter++;
    }

    private void retire(Pending action) {
        pending.remove(action);
        staleTickets.add(action.ticket);
    }
}
