package quiver.harness.stacks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import one.convert.Arguments;
import one.convert.FlameGraph;
import quiver.harness.text.Text;

/** Draws call stacks as self-contained, zoomable pages, in time proportional to the distinct stacks. */
public final class FlameGraphs {
    /** A name must not end its line or its frame, nor the script that it is written into. */
    private static final Pattern UNSAFE = Pattern.compile(";|<(?=[/!]|(?i:script))");

    /** Narrower frames would only swell the page. */
    private static final String NARROWEST_PERCENT = "0.03";

    /** In a difference, narrower frames are a stray sample or two. */
    private static final String NARROWEST_PERCENT_OF_A_DIFFERENCE = "0.3";

    private FlameGraphs() {}

    /** Each stack runs from its root to its leaf. Costs are rounded to whole numbers. */
    public static String page(String title, Map<List<String>, Double> costs) throws IOException {
        return html(graph(new Arguments("--title", title, "--minwidth", NARROWEST_PERCENT), costs, 1));
    }

    /** The candidate's stacks, coloured by their change. */
    public static String difference(Map<List<String>, Double> base, Map<List<String>, Double> candidate, double scale)
            throws IOException {
        Arguments style = new Arguments("--title", "Change", "--minwidth", NARROWEST_PERCENT_OF_A_DIFFERENCE);
        FlameGraph graph = graph(style, candidate, scale);
        graph.diff(graph(style, base, scale));
        return html(graph);
    }

    private static FlameGraph graph(Arguments style, Map<List<String>, Double> costs, double scale) throws IOException {
        Map<String, String> safeNames = new HashMap<>();
        String collapsed = costs.entrySet().stream()
                .map(stack -> stack.getKey().stream()
                                .map(name -> safeNames.computeIfAbsent(name, FlameGraphs::safe))
                                .collect(Collectors.joining(";"))
                        + " " + Math.round(stack.getValue() * scale))
                .sorted()
                .collect(Collectors.joining("\n"));
        FlameGraph graph = new FlameGraph(style);
        graph.parseCollapsed(new StringReader(collapsed));
        return graph;
    }

    private static String safe(String name) {
        return UNSAFE.matcher(Text.printable(name)).replaceAll("_");
    }

    private static String html(FlameGraph graph) throws IOException {
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        graph.dump(page);
        return page.toString(StandardCharsets.UTF_8);
    }
}
