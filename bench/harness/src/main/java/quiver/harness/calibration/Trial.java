package quiver.harness.calibration;

import quiver.harness.verdict.Verdict;

/**
 * What the gate and the usual rules made of one setting. Immutable.
 *
 * @param change the gate's estimate, in percent
 * @param seconds the gate's whole run, with the flame graph of a regression
 */
public record Trial(Setting setting, Verdict verdict, double change, int pairs, double seconds, UsualRules usual) {
    double allSeconds() {
        return seconds + usual.seconds();
    }
}
