package quiver.harness.gate;

import java.util.Locale;
import quiver.harness.jmh.BenchmarkId;

/** A benchmark of the base that did not fail in the candidate, but has no two figures to compare. */
public record Uncompared(BenchmarkId id, Reason reason, String message) {
    /** Why there is no comparison. */
    public enum Reason {
        /** It fails in the base. */
        FIXED,
        /** Its settings differ between the sides, and the policy accepts that. */
        ACCEPTED,
        /** The candidate does not have it, and the policy accepts that. */
        REMOVED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
