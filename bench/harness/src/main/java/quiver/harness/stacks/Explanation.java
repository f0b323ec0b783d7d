package quiver.harness.stacks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import one.convert.Arguments;
import one.convert.FlameGraph;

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

    /** Narrower frames are a stray sample or two. */
    private static final String NARROWEST_PERCENT = "0.3";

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
        FlameGraph graph = graph(candidate, scale);
        graph.diff(graph(base, scale));
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        graph.dump(page);
        return new Explanation(resource, candidate.samples(), grown, page.toString(StandardCharsets.UTF_8));
    }

    private static FlameGraph graph(Stacks stacks, double scale) throws IOException {
        String collapsed = stacks.costs().entrySet().stream()
                .map(stack -> String.join(";", stack.getKey()) + " " + Math.round(stack.getValue() * scale))
                .sorted()
                .collect(Collectors.joining("\n"));
        FlameGraph graph = new FlameGraph(new Arguments("--title", "Change", "--minwidth", NARROWEST_PERCENT));
        graph.parseCollapsed(new StringReader(collapsed));
        return graph;
    }
}
