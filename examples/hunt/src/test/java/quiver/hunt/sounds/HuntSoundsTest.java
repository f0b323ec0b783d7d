package quiver.hunt.sounds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quiver.audio.Sound;

class HuntSoundsTest {
    private static final HuntSounds SOUNDS = HuntSounds.synthesise();

    @Test
    void theSoundsAreTheSameEveryTimeAndDifferFromEachOther() {
        HuntSounds again = HuntSounds.synthesise();
        assertThat(Arrays.equals(again.river().samples(), SOUNDS.river().samples()))
                .isTrue();
        assertThat(fingerprints(again)).isEqualTo(fingerprints(SOUNDS)).doesNotHaveDuplicates();
    }

    @Test
    void oneShotsStartAndEndInSilenceAndDoNotClip() {
        for (Sound sound : SOUNDS.oneShots()) {
            short[] samples = sound.samples();
            assertThat(samples[0]).isZero();
            assertThat(samples[samples.length - 1]).isZero();
            assertThat(IntStream.range(0, samples.length)
                            .map(i -> Math.abs(samples[i]))
                            .max()
                            .orElseThrow())
                    .isBetween(8_000, 25_000);
        }
    }

    @Test
    void theRiverBendsNoMoreAtItsSeamThanElsewhere() {
        short[] river = SOUNDS.river().samples();
        double usual = IntStream.range(0, river.length)
                .map(i -> bend(river, i))
                .average()
                .orElseThrow();
        assertThat((double) bend(river, 0)).isLessThan(3 * usual);
        assertThat((double) bend(river, river.length - 1)).isLessThan(3 * usual);
    }

    @Test
    void theRiverHasNoLullOrSurge() {
        short[] river = SOUNDS.river().samples();
        int span = Track.RATE / 2;
        var levels = IntStream.range(0, river.length / span)
                .mapToDouble(part -> IntStream.range(part * span, (part + 1) * span)
                        .map(i -> Math.abs(river[i]))
                        .average()
                        .orElseThrow())
                .summaryStatistics();
        assertThat(levels.getMin()).isGreaterThan(1_000).isGreaterThan(levels.getMax() * 0.75);
    }

    private static int bend(short[] loop, int at) {
        return Math.abs(loop[Math.floorMod(at - 1, loop.length)] - 2 * loop[at] + loop[(at + 1) % loop.length]);
    }

    private static List<Integer> fingerprints(HuntSounds sounds) {
        return Stream.of(sounds.oneShots())
                .map(sound -> Arrays.hashCode(sound.samples()))
                .toList();
    }
}
