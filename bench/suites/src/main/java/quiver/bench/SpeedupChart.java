package quiver.bench;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.text.StringEscapeUtils;

/**
 * An SVG of the speedups over the fastest peer, on a log axis: a line for each work, with a mark for each of its sizes.
 * It paints its own background, so it can be read on any page.
 */
final class SpeedupChart {
    private static final int WIDTH = 880;
    private static final int SUITE_LEFT = 16;
    private static final int WORK_LEFT = 110;
    private static final int AXIS_LEFT = 290;
    private static final int AXIS_RIGHT = 730;
    private static final int RANGE_RIGHT = WIDTH - 16;
    private static final int TOP = 84;
    private static final int LINE = 20;
    private static final int BOTTOM = 34;

    private static final String STYLE = """
            svg { font: 13px system-ui, sans-serif; }
            text { fill: #1f2328; }
            .paper { fill: #fff; } .quiet { fill: #59636e; } .strong { font-weight: 600; }
            .rule { stroke: #8884; } .even { stroke: #888; stroke-width: 1.5; } .span { stroke: #8888; stroke-width: 2; }
            .win { fill: #0969da; } .loss { fill: #c2410c; } .slower { fill: #f973161f; }
            @media (prefers-color-scheme: dark) {
              text { fill: #e6edf3; }
              .paper { fill: #0d1117; } .quiet { fill: #9aa4af; } .win { fill: #58a6ff; } .loss { fill: #fb923c; }
            }
            """;

    private final StringBuilder svg = new StringBuilder();
    private final Map<String, Map<String, List<Comparison>>> suites = new LinkedHashMap<>();
    private final int lowestPower;
    private final int highestPower;
    private final int bottom;

    private SpeedupChart(List<Comparison> rows) {
        Comparison.grouped(rows, Comparison::suite)
                .forEach((suite, works) -> suites.put(suite, Comparison.grouped(works, Comparison::work)));
        DoubleSummaryStatistics speedups = speedupsOf(rows);
        lowestPower = Math.min(-1, (int) Math.floor(Math.log10(speedups.getMin())));
        highestPower = Math.max(1, (int) Math.ceil(Math.log10(speedups.getMax())));
        bottom = TOP + LINE * suites.values().stream().mapToInt(Map::size).sum();
    }

    /** Rows without a peer are left out. */
    static String of(List<Comparison> rows) {
        List<Comparison> compared =
                rows.stream().filter(row -> row.speedup() != null).toList();
        if (compared.isEmpty()) {
            throw new IllegalArgumentException(
                    "No row has a peer, so there is nothing to chart. Measure with --peers.");
        }
        return new SpeedupChart(compared).draw();
    }

    private String draw() {
        String title = "Quiver's speed over that of the fastest Java peer";
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'>",
                WIDTH, bottom + BOTTOM);
        add("<title>%s</title>\n<style>\n%s</style>", title, STYLE);
        add("<rect class='paper' width='100%%' height='100%%' rx='6'/>");
        text(SUITE_LEFT, 26, "start", "strong", title);
        text(
                SUITE_LEFT,
                46,
                "start",
                "quiet",
                "A mark for each size or input. Diamonds in the shaded part are losses.");
        drawAxis();
        int y = TOP;
        for (Map.Entry<String, Map<String, List<Comparison>>> suite : suites.entrySet()) {
            add("<path class='rule' d='M%d %dH%d'/>", SUITE_LEFT, y, RANGE_RIGHT);
            text(SUITE_LEFT, y + 14, "start", "strong", suite.getKey());
            for (List<Comparison> work : suite.getValue().values()) {
                drawWork(work, y + LINE / 2);
                y += LINE;
            }
        }
        return svg + "</svg>\n";
    }

    private void drawAxis() {
        add(
                "<rect class='slower' x='%d' y='%d' width='%d' height='%d'/>",
                AXIS_LEFT, TOP, x(1) - AXIS_LEFT, bottom - TOP);
        for (int power = lowestPower; power <= highestPower; power++) {
            BigDecimal tick = BigDecimal.ONE.scaleByPowerOfTen(power);
            int x = x(tick.doubleValue());
            add("<path class='%s' d='M%d %dV%d'/>", power == 0 ? "even" : "rule", x, TOP - 4, bottom + 4);
            for (int y : new int[] {TOP - 9, bottom + 19}) {
                text(x, y, "middle", power == 0 ? "strong" : "quiet", tick.toPlainString() + "x");
            }
        }
    }

    private void drawWork(List<Comparison> rows, int y) {
        DoubleSummaryStatistics speedups = speedupsOf(rows);
        text(WORK_LEFT, y + 4, "start", "", rows.get(0).work());
        add("<path class='span' d='M%d %dH%d'/>", x(speedups.getMin()), y, x(speedups.getMax()));
        for (Comparison row : rows) {
            int x = x(Objects.requireNonNull(row.speedup()));
            String tip =
                    StringEscapeUtils.escapeXml10(row.label() + ": " + Tables.times(row.speedup()) + " " + row.peer());
            if (row.loses()) {
                add("<path class='loss' d='M%d %dl5.5 5.5-5.5 5.5-5.5-5.5z'><title>%s</title></path>", x, y - 5, tip);
            } else {
                add("<circle class='win' cx='%d' cy='%d' r='4'><title>%s</title></circle>", x, y, tip);
            }
        }
        String least = Tables.times(speedups.getMin());
        String most = Tables.times(speedups.getMax());
        text(
                RANGE_RIGHT,
                y + 4,
                "end",
                speedups.getMin() < 1 ? "loss strong" : "",
                least.equals(most) ? least : least + " to " + most);
    }

    private int x(double speedup) {
        double along = (Math.log10(speedup) - lowestPower) / (highestPower - lowestPower);
        return AXIS_LEFT + (int) Math.round(along * (AXIS_RIGHT - AXIS_LEFT));
    }

    private void text(int x, int y, String anchor, String classes, String words) {
        add(
                "<text x='%d' y='%d' text-anchor='%s' class='%s'>%s</text>",
                x, y, anchor, classes, StringEscapeUtils.escapeXml10(words));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static DoubleSummaryStatistics speedupsOf(List<Comparison> rows) {
        return rows.stream()
                .mapToDouble(row -> Objects.requireNonNull(row.speedup()))
                .summaryStatistics();
    }
}
