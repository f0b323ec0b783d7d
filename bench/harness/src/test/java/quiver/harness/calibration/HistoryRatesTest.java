package quiver.harness.calibration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quiver.harness.verdict.Verdict;

class HistoryRatesTest {
    private final Random random = new Random(3);

    @Test
    void theRatesFollowTheNoiseOfEachSubjectsSameCodeTrials() {
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < 15; i++) {
            trials.add(trial(Setting.Planted.NOTHING, "Compute", 0.003));
            trials.add(trial(Setting.Planted.NOTHING, "Memory", 0.2));
            trials.add(trial(Setting.Planted.STEADY, "Cache", 0.003));
        }
        List<HistoryRates.Tally> tallies = HistoryRates.of(trials).tallies();
        assertThat(tallies)
                .extracting(HistoryRates.Tally::subject)
                .containsExactly("Memory", "Memory", "Compute", "Compute");
        assertThat(tallies.subList(0, 2)).allMatch(tally -> tally.found() < 10);
        assertThat(tallies.subList(2, 4)).allMatch(tally -> tally.found() > 95 && tally.flagged() <= 5);
    }

    private Trial trial(Setting.Planted planted, String subject, double spread) {
        List<Double> pairs =
                Stream.generate(() -> spread * random.nextGaussian()).limit(5).toList();
        return new Trial(new Setting(planted, subject, false), Verdict.UNCHANGED, 0, pairs, 1, null);
    }
}
