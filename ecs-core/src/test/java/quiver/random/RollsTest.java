package quiver.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import quiver.events.EventChannel;
import quiver.world.QuiverWorld;

class RollsTest {
    @Test
    void neighbouringKeysAndSaltsShareNoRolls() {
        assertThat(LongStream.range(0, 200 * 200)
                        .map(i -> Rolls.of(i / 200, i % 200))
                        .distinct()
                        .count())
                .isEqualTo(200 * 200);
    }

    @Test
    void rollsOfConsecutiveKeysAreEvenAndIndependent() {
        int[] pairs = new int[36];
        for (int key = 0; key < 360_000; key++) {
            pairs[6 * Rolls.below(Rolls.of(0, key), 6) + Rolls.between(Rolls.of(0, key + 1), 1, 6) - 1]++;
        }
        assertThat(IntStream.of(pairs)).allMatch(count -> Math.abs(count - 10_000) < 400);
    }

    @Test
    void aWorldsStreamsAndChannelsRefuseAParallelLoop() {
        QuiverWorld world = QuiverWorld.builder().build();
        RandomStream stream = world.random("loot");
        EventChannel<String> news = world.events(String.class);
        long position = stream.position();
        assertThatThrownBy(() -> world.workers().run(1, 1, (worker, from, to) -> stream.nextInt(6)))
                .hasMessageContaining("Rolls.of");
        assertThatThrownBy(() -> world.workers().run(1, 1, (worker, from, to) -> news.publish("late")))
                .hasMessageContaining("cannot publish");
        assertThat(stream.position()).isEqualTo(position);
    }
}
