package quiver.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quiver.state.StateHasher;

class RandomStreamTest {
    @Test
    void itIsSplitMix64AsTheJdkHasIt() {
        RandomStream stream = new RandomStream(7, "loot");
        SplittableRandom reference =
                new SplittableRandom(new StateHasher().add(7).add("loot").hash());
        assertThat(LongStream.generate(stream::nextLong).limit(100).toArray())
                .isEqualTo(LongStream.generate(reference::nextLong).limit(100).toArray());
    }

    @Test
    void seedAndNameEachChangeTheStream() {
        assertThat(Stream.of(new RandomStream(1, "a"), new RandomStream(2, "a"), new RandomStream(1, "b"))
                        .map(RandomStream::nextLong))
                .doesNotHaveDuplicates();
    }

    @Test
    void rangesAreCoveredEvenlyAndNeverLeft() {
        RandomStream stream = new RandomStream(1, "dice");
        Map<Integer, Long> counts = IntStream.range(0, 60_000)
                .mapToObj(i -> stream.between(-2, 3))
                .collect(Collectors.groupingBy(roll -> roll, Collectors.counting()));
        assertThat(counts).containsOnlyKeys(-2, -1, 0, 1, 2, 3);
        assertThat(counts.values()).allMatch(count -> Math.abs(count - 10_000) < 400);
        assertThat(IntStream.range(0, 99).map(i -> stream.between(Integer.MIN_VALUE, Integer.MAX_VALUE)))
                .anyMatch(n -> n < 0)
                .anyMatch(n -> n > 0);
        assertThatThrownBy(() -> stream.nextInt(0)).hasMessageContaining("positive");
    }
}
