package quiver.harness.report;

import quiver.harness.gate.Findings;

/**
 * The scale that a page's interval plots share. Public for the templates only.
 *
 * @param reach the percentage at either end
 */
public record Axis(double reach) {
    /** Beyond so many margins a change is plain, and showing it in full would squash the close calls. */
    private static final int MOST_MARGINS = 8;

    static Axis fitting(Findings findings) {
        double margin = findings.rules().marginPercent();
        double furthest = findings.judged().stream()
                .map(benchmark -> benchmark.judgement().time())
                .mapToDouble(time -> Math.max(-time.low(), time.high()))
                .max()
                .orElse(0);
        return new Axis(margin * Math.max(2, Math.min(MOST_MARGINS, Math.ceil(furthest / margin))));
    }

    /** A change's place, from 0 to 100 across the plot. What lies beyond an end is drawn at it. */
    public double place(double percent) {
        return 50 + 50 * Math.max(-1, Math.min(1, percent / reach));
    }
}
