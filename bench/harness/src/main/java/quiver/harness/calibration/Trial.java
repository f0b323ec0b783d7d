package quiver.harness.calibration;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.harness.verdict.Verdict;

/**
 * What the gate and the usual rules made of one setting. Immutable.
 *
 * @param change the gate's estimate, in percent
 * @param logRatios each pair's log of the candidate's time over the base's, in the order they ran
 * @param seconds the gate's whole run, without the flame graph of a regression
 * @param usual null if only the gate ran
 */
public record Trial(
        Setting setting,
        Verdict verdict,
        double change,
        List<Double> logRatios,
        double seconds,
        @Nullable UsualRules usual) {
    public Trial {
        Objects.requireNonNull(setting);
        Objects.requireNonNull(verdict);
        logRatios = List.copyOf(logRatios);
    }

    double allSeconds() {
        return seconds + (usual == null ? 0 : usual.seconds());
    }
}
