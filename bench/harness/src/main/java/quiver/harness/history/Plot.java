package quiver.harness.history;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The scales of one benchmark's plot, which give places in percent of its width and height. Public for the template only.
 *
 * @param ticks the changes that are labelled, from the bottom to the top
 */
public record Plot(int commits, int first, List<Double> ticks) {
    private static final int MOST_GAPS = 5;

    /** A flat series must not be magnified until its noise looks like a trend. */
    private static final double LEAST_REACH = 3;

    static Plot of(Series series, int commits) {
        List<Trend.Level> levels = series.trend().levels();
        double low = Math.min(
                -LEAST_REACH,
                levels.stream().mapToDouble(Trend.Level::low).min().orElseThrow());
        double high = Math.max(
                LEAST_REACH,
                levels.stream().mapToDouble(Trend.Level::high).max().orElseThrow());
        double least = (high - low) / MOST_GAPS;
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double gap = power
                * IntStream.of(1, 2, 5)
                        .filter(n -> n * power >= least)
                        .findFirst()
                        .orElse(10);
        List<Double> ticks = IntStream.rangeClosed((int) Math.floor(low / gap), (int) Math.ceil(high / gap))
                .mapToObj(i -> i * gap)
                .toList();
        return new Plot(commits, series.first(), ticks);
    }

    /** Of a place in the benchmark's trend. All plots span the whole line, so that they line up. */
    public double x(double place) {
        return 100 * (first + place) / (commits - 1);
    }

    public double y(double change) {
        double top = ticks.get(ticks.size() - 1);
        return 100 * (top - change) / (top - ticks.get(0));
    }
}
