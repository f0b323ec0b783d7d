package quiver.internal.listeners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ListenersTest {
    @Test
    void agreesWithAnArrayListAndNeverChangesAnEarlierList() {
        Random random = new Random(1);
        List<Integer> model = new ArrayList<>();
        Listeners<Integer> listeners = Listeners.of();
        for (int step = 0; step < 2000; step++) {
            Listeners<Integer> earlier = listeners;
            List<Integer> earlierModel = List.copyOf(model);
            Integer value = random.nextInt(8);
            switch (random.nextInt(4)) {
                case 0 -> {
                    listeners = listeners.with(value);
                    model.add(value);
                }
                case 1 -> {
                    int index = random.nextInt(model.size() + 1);
                    listeners = listeners.withAt(index, value);
                    model.add(index, value);
                }
                case 2 -> {
                    listeners = listeners.without(value);
                    model.remove(value);
                }
                default -> {
                    listeners = listeners.filter(other -> !other.equals(value));
                    model.removeIf(value::equals);
                }
            }
            assertThat(listeners.array()).containsExactlyElementsOf(model);
            assertThat(listeners.isEmpty()).isEqualTo(model.isEmpty());
            assertThat(earlier.array()).containsExactlyElementsOf(earlierModel);
        }
    }

    @Test
    void aFloodOfFailuresKeepsOnlyTheFirstFew() {
        Listeners<Integer> listeners =
                Listeners.of(IntStream.range(0, 100).boxed().toArray(Integer[]::new));
        assertThatThrownBy(() -> listeners.callEach(number -> {
                    throw new IllegalStateException("number " + number);
                }))
                .hasMessage("number 0")
                .satisfies(first -> assertThat(first.getSuppressed()).hasSize(8));
    }

    @Test
    void oneExceptionMayBeThrownTwice() {
        RuntimeException shared = new RuntimeException();
        assertThatThrownBy(() -> Listeners.of(1, 2).callEach(number -> {
                    throw shared;
                }))
                .isSameAs(shared)
                .hasNoSuppressedExceptions();
    }
}
