package quiver.harness.calibration;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What one trial puts before the gate. Immutable.
 *
 * @param subject the benchmark's class in the subjects' jar
 * @param loaded whether a noisy neighbour runs throughout
 */
public record Setting(Planted planted, String subject, boolean loaded) {
    private static final List<String> SUBJECTS = List.of("Compute", "Memory");
    private static final int ROUNDS = 5;
    private static final int SAME_CODE_TRIALS_IN_A_ROUND = 3;
    private static final int LOADED_SLOWDOWN_ROUNDS = 2;

    /** What the candidate does that the base does not. */
    public enum Planted {
        NOTHING("Same code"),
        STEADY("10% slower"),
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

    /** Every trial in order. The kinds alternate, so that a bad quarter of an hour falls on all of them. */
    public static List<Setting> plan() {
        List<Setting> plan = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            addSlowdowns(plan, false);
            for (int repeat = 0; repeat < SAME_CODE_TRIALS_IN_A_ROUND; repeat++) {
                add(plan, Planted.NOTHING, false);
                add(plan, Planted.NOTHING, true);
            }
        }
        for (int round = 0; round < LOADED_SLOWDOWN_ROUNDS; round++) {
            addSlowdowns(plan, true);
        }
        return List.copyOf(plan);
    }

    /** The pattern that selects the subject. */
    String regex() {
        return "\\." + subject + "\\.";
    }

    String label() {
        return planted.label() + ", " + subject.toLowerCase(Locale.ROOT) + (loaded ? ", under load" : "");
    }

    private static void addSlowdowns(List<Setting> plan, boolean loaded) {
        add(plan, Planted.STEADY, loaded);
        add(plan, Planted.PAUSE, loaded);
    }

    private static void add(List<Setting> plan, Planted planted, boolean loaded) {
        SUBJECTS.forEach(subject -> plan.add(new Setting(planted, subject, loaded)));
    }
}
