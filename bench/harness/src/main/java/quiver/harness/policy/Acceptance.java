package quiver.harness.policy;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.harness.text.Text;

/**
 * An intended change to some benchmarks. Immutable.
 *
 * @param time the slowdown in percent, or 0
 * @param renamedTo what takes the place of the target's name
 * @param settings whether the benchmark's settings change so that the sides cannot be compared
 */
public record Acceptance(
        Target target,
        String reason,
        double time,
        @Nullable Bytes bytes,
        @Nullable String renamedTo,
        boolean removed,
        boolean settings) {
    /** Whether it allows more time or bytes. */
    public boolean raisesCost() {
        return time > 0 || bytes != null;
    }

    /** A rename or removal cannot apply twice, so only the other kinds need to be recognized after an edit. */
    boolean isEditOf(Acceptance old) {
        long alike = Stream.of(target.equals(old.target), reason.equals(old.reason), what().equals(old.what()))
                .filter(same -> same)
                .count();
        return alike >= 2 && (raisesCost() || settings) && (old.raisesCost() || old.settings);
    }

    /** What is accepted, such as "30% more time, 24 B/op more allocation". It is empty if nothing is. */
    public String what() {
        return Stream.of(
                        renamedTo == null ? "" : "the rename of " + target.name() + " to " + renamedTo,
                        time > 0 ? Text.number(time) + "% more time" : "",
                        bytes == null ? "" : bytes + " more allocation",
                        removed ? "its removal" : "",
                        settings ? "other settings" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** A sentence for a report. */
    public String describe() {
        return "Accepted " + what() + ": " + reason;
    }
}
