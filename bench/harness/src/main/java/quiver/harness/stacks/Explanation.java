package quiver.harness.stacks;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Where a regression's extra cost lies. It rests on samples from one pair of forks, so it is a lead. Immutable.
 *
 * @param grown the methods that grew most, largest growth first
 * @param flameGraph a self-contained HTML page of the candidate's stacks, coloured by their change
 */
public record Explanation(Stacks.Resource resource, int samples, List<Growth> grown, String flameGraph) {
    private static final int MOST_METHODS = 5;
    private static final double SMALLEST_SHARE_OF_GROWTH = 0.1;
    private static final double FLAME_UNITS = 10_000;

    /** A method's own nanoseconds or bytes per operation, with the JDK methods that it calls. */
    public record Growth(String method, double base, double candidate) {
        double amount() {
            return candidate - base;
        }
    }

    /** Takes time in proportion to the distinct stacks. */
    public static Explanation of(Stacks.Resource resource, Stacks base, Stacks candidate) throws IOException {
        Map<String, Double> before = base.byMethod();
        double smallest = Math.max(0, SMALLEST_SHARE_OF_GROWTH * (candidate.total() - base.total()));
        List<Growth> grown = candidate.byMethod().entrySet().stream()
                .map(method ->
                        new Growth(method.getKey(), before.getOrDefault(method.getKey(), 0.0), method.getValue()))
                .filter(growth -> growth.amount() > smallest)
                .sorted(Comparator.comparingDouble(Growth::amount).reversed().thenComparing(Growth::method))
                .limit(MOST_METHODS)
                .toList();
        double scale = FLAME_UNITS / candidate.total();
        return new Explanation(
                resource, candidate.samples(), grown, FlameGraphs.difference(base.costs(), candidate.costs(), scale));
    }
}
