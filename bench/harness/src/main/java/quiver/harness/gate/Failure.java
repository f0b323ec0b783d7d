package quiver.harness.gate;

import java.util.Locale;
import quiver.harness.jmh.BenchmarkId;

/**
 * A benchmark that could not be judged, which is never a pass.
 *
 * @param log the end of what the fork printed
 */
public record Failure(BenchmarkId id, Kind kind, String message, String log) {
    /** What went wrong. */
    public enum Kind {
        CRASHED,
        HUNG,
        /** It is in the base but not in the candidate. */
        VANISHED,
        /** The sides declare settings under which their scores mean different things. */
        SETTINGS_DIFFER;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}
