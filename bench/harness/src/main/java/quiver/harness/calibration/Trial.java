package quiver.harness.calibration;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.harness.verdict.Verdict;

/**
 * What the gate and the usual rules made of one setting. Immutable.
 *
 * @param change the gate's estimate, in percent
 * @param seconds the gate's whole run, with the flame graph of a regression
 * @param usual null if only the gate ran
 */
public record Trial(
        Setting setting,
        Verdict verdict,
        double change,
        int pairs,
        double seconds,
        @Nullable UsualRules usual) {
    public Trial {
        Objects.requireNonNull(setting);
        Objects.requireNonNull(verdict);
    }

    double allSeconds() {
        return seconds + (usual == null ? 0 : usual.seconds());
    }
}
