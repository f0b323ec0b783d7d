package quiver.harness.calibration;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import quiver.harness.verdict.Rules;

/**
 * What one trial puts before the gate. Immutable.
 *
 * @param subject the benchmark's class in the subjects' jar
 * @param loaded whether a noisy neighbour runs throughout
 */
public record Setting(Planted planted, String subject, boolean loaded) {
    /** The plain subjects: steady from the start, and without fixtures. */
    static final List<String> PLAIN_SUBJECTS = List.of("Memory", "Compute");

    /** The noisiest comes first, so that it gets the trials that do not divide evenly. */
    static final List<String> SUBJECTS = List.of("Memory", "Compute", "Cache", "SlowStart");

    private static final int ROUNDS = 10;
    private static final int PAUSE_TRIALS = 6;
    private static final double NARROW_MARGIN = 2;

    /** What the candidate does that the base does not. */
    public enum Planted {
        NOTHING("Same code"),
        STEADY("10% slower"),
        SLIGHT("5% slower, margin 2%"),
        PAUSE("10% in rare pauses");

        private final String label;

        Planted(String label) {
            this.label = label;
        }

        String label() {
            return label;
        }

        String jvmArg() {
            return "-Dplanted=" + name().toLowerCase(Locale.ROOT);
        }
    }

    /** Every trial in order. The main kinds alternate, so that a bad quarter of an hour falls on all of them. */
    public static List<Setting> plan() {
        List<Setting> plan = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            add(plan, 2, Planted.STEADY, false, SUBJECTS);
            add(plan, 1, Planted.STEADY, true, SUBJECTS);
            add(plan, 1, Planted.SLIGHT, false, SUBJECTS);
            add(plan, 3, Planted.NOTHING, false, SUBJECTS);
            add(plan, 3, Planted.NOTHING, true, SUBJECTS);
        }
        add(plan, PAUSE_TRIALS, Planted.PAUSE, false, PLAIN_SUBJECTS);
        return List.copyOf(plan);
    }

    /** The gate's defaults, with a narrower margin for the slight slowdown. */
    Rules rules() {
        Rules usual = Rules.DEFAULT;
        return planted == Planted.SLIGHT ? new Rules(NARROW_MARGIN, usual.errorPercent(), usual.maxPairs()) : usual;
    }

    /** The pattern that selects the subject. */
    String regex() {
        return "\\." + subject + "\\.";
    }

    String label() {
        return planted.label() + ", " + subject.toLowerCase(Locale.ROOT) + (loaded ? ", under load" : "");
    }

    /** Each kind of trial takes the subjects in turn. */
    private static void add(List<Setting> plan, int trials, Planted planted, boolean loaded, List<String> subjects) {
        int earlier = (int) plan.stream()
                .filter(setting -> setting.planted == planted && setting.loaded == loaded)
                .count();
        for (int trial = earlier; trial < earlier + trials; trial++) {
            plan.add(new Setting(planted, subjects.get(trial % subjects.size()), loaded));
        }
    }
}
