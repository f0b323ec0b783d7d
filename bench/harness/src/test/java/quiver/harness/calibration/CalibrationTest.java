package quiver.harness.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.harness.calibration.Setting.Planted;
import quiver.harness.results.Score;
import quiver.harness.verdict.Verdict;

class CalibrationTest {
    private final List<Setting> asked = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void slicesRunEachTrialOnceAndCountThemAll() throws IOException {
        assertThat(advance(25).trials()).isEqualTo(2);
        assertThat(advance(0).trials()).isEqualTo(2);
        assertThat(advance(1).trials()).isEqualTo(3);
        Rates rates = advance(Long.MAX_VALUE);

        assertThat(asked).isEqualTo(Setting.plan());
        assertThat(rates.tallies())
                .containsExactly(
                        new Rates.Tally(Planted.NOTHING, false, 30, 0, 0, 8, 9, 30, 8, 8),
                        new Rates.Tally(Planted.NOTHING, true, 30, 0, 30, 8, 9, 30, 8, 0),
                        new Rates.Tally(Planted.STEADY, false, 20, 20, 0, 8, 9, 20, 5, 5),
                        new Rates.Tally(Planted.STEADY, true, 10, 0, 10, 8, 9, 10, 3, 0),
                        new Rates.Tally(Planted.SLIGHT, false, 10, 10, 0, 8, 9, 10, 3, 3),
                        new Rates.Tally(Planted.PAUSE, false, 6, 6, 0, 8.5, 9, 6, 3, 3));
        assertThat(rates.medianSeconds())
                .containsEntry("all", 8.0)
                .containsEntry("Memory and Compute", 8.5)
                .containsEntry("Memory", 9.0);
        assertThat(folder.resolve("trial-001.json")).content().contains("\"logRatios\":[0.25,-0.5]");
        assertThat(advance(Long.MAX_VALUE)).isEqualTo(rates);
    }

    @Test
    void aTrialOfTheGateAloneDoesNotCountForTheUsualRules() throws IOException {
        new Calibration(Setting.plan(), folder, line -> {})
                .advance(
                        setting -> new Trial(setting, Verdict.REGRESSED, 10, List.of(0.1), 8, null),
                        Duration.ofSeconds(1));
        assertThat(advance(1).tallies())
                .containsExactly(new Rates.Tally(Planted.STEADY, false, 2, 2, 0, 8, 8, 1, 0, 0));
    }

    @Test
    void trialsOfOtherDefaultsAreNotMixedIn() throws IOException {
        advance(1);
        Path trial = folder.resolve("trial-001.json");
        Files.writeString(trial, Files.readString(trial).replace("maxPairs=", "maxPairs=1"));
        assertThatThrownBy(() -> advance(1)).hasMessageContaining("another version");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{}", "{\"defaults\":", "notes"})
    void aDamagedTrialIsNamed(String text) throws IOException {
        Files.writeString(folder.resolve("trial-001.json"), text);
        assertThatThrownBy(() -> advance(1)).hasMessageContaining("trial-001.json is not a stored trial");
    }

    private Rates advance(long seconds) throws IOException {
        return new Calibration(Setting.plan(), folder, line -> {}).advance(this::scripted, Duration.ofSeconds(seconds));
    }

    /** Takes ten or eleven seconds in all. Plain JMH finds the memory subject 11% slower, with wide intervals under load. */
    private Trial scripted(Setting setting) {
        asked.add(setting);
        Verdict truth = setting.planted() == Planted.NOTHING ? Verdict.UNCHANGED : Verdict.REGRESSED;
        double error = setting.loaded() ? 6 : 5;
        Score candidate = new Score(setting.subject().equals("Memory") ? 111 : 109, error, "ns/op");
        UsualRules usual = new UsualRules(new Score(100, error, "ns/op"), candidate, 2);
        return new Trial(
                setting,
                setting.loaded() ? Verdict.INCONCLUSIVE : truth,
                0,
                List.of(0.25, -0.5),
                setting.subject().equals("Memory") ? 9 : 8,
                usual);
    }
}
