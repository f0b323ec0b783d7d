package quiver.harness.history;

import java.util.List;
import quiver.harness.jmh.BenchmarkId;

/**
 * One benchmark through history. Immutable.
 *
 * @param id under its latest name
 * @param first the place in the whole line of the trend's first commit
 * @param runs the reports that judged it
 * @param firstBytes allocated per operation at its first commit, which needs no chaining
 */
public record Series(
        BenchmarkId id,
        List<String> formerNames,
        int first,
        int runs,
        double firstBytes,
        double lastBytes,
        Trend trend) {}
