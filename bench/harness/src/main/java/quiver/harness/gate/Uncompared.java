package quiver.harness.gate;

import java.util.Locale;
import quiver.harness.jmh.BenchmarkId;

/** A benchmark that both sides have and the candidate can run, but whose base gives no figure to compare with. */
public record Uncompared(BenchmarkId id, Reason reason, String message) {
    /** Why there is no comparison. */
    public enum Reason {
        /** It fails in the base. */
        FIXED,
        /** The sides declare settings under which their scores mean different things. */
        SETTINGS_DIFFER;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}
