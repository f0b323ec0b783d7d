package quiver.harness.report;

import java.util.List;
import java.util.Objects;
import quiver.harness.gate.Findings;
import quiver.harness.verdict.Tolerance;

/**
 * The scale that a page's interval plots share. Public for the templates only.
 *
 * @param reach the percentage at the slower end
 */
public record Axis(double reach) {
    /** Beyond so many margins a change is plain, and showing it in full would squash the close calls. */
    private static final int MOST_MARGINS = 8;

    static Axis fitting(Findings findings, List<Row> rows) {
        double margin = findings.rules().marginPercent();
        double widest = rows.stream()
                .map(Row::tolerance)
                .filter(Objects::nonNull)
                .mapToDouble(Tolerance::slowestPercent)
                .max()
                .orElse(margin);
        double furthest = findings.judged().stream()
                .map(benchmark -> benchmark.judgement().time())
                .mapToDouble(time -> Math.max(-time.low(), time.high()))
                .max()
                .orElse(0);
        double margins = Math.min(MOST_MARGINS, Math.ceil(furthest / margin));
        return new Axis(margin * Math.max(margins, Math.ceil(widest / margin) + 1));
    }

    /** Nothing gets more than 100% faster. */
    public double fasterReach() {
        return Math.min(100, reach);
    }

    /** A change's place, from 0 to 100 across the plot. What lies beyond an end is drawn at it. */
    public double place(double percent) {
        return 50 + 50 * Math.max(-1, Math.min(1, percent / (percent < 0 ? fasterReach() : reach)));
    }
}
