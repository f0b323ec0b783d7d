package quiver.harness.calibration;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import quiver.harness.history.Comparison;
import quiver.harness.history.Trend;
import quiver.harness.text.Sheet;
import quiver.harness.text.TextTable;
import quiver.harness.text.TextTable.Column;
import quiver.harness.verdict.Rules;

/**
 * How often history finds a small step, and how often it flags a flat series. Real series would take thousands of runs,
 * so each run of a series is a measured same-code trial, drawn at random, with the step added to it. Immutable.
 */
public record HistoryRates(List<Tally> tallies) {
    private static final int SERIES = 100;
    private static final int COMMITS = 50;
    private static final double STEP = Math.log(1.02);
    private static final List<Integer> BASES_BACK = List.of(1, 10);
    private static final int FEWEST_TRIALS = 5;
    private static final List<Column> COLUMNS = List.of(
            Column.words("Subject"),
            Column.number("Same-code trials"),
            Column.words("Base"),
            Column.number("2% step found"),
            Column.number("Flat series flagged"));

    /** Of so many series with a step, and as many flat ones, on one subject. */
    public record Tally(String subject, int trials, int commitsBack, int series, long found, long flagged) {
        private List<String> cells() {
            return List.of(
                    subject,
                    Integer.toString(trials),
                    commitsBack == 1 ? "parent" : commitsBack + " back",
                    found + " of " + series,
                    flagged + " of " + series);
        }
    }

    /** The same trials always give the same rates. A subject with too few is left out. */
    public static HistoryRates of(List<Trial> trials) {
        List<Tally> tallies = new ArrayList<>();
        for (String subject : Setting.SUBJECTS) {
            List<DescriptiveStatistics> sameCode = trials.stream()
                    .filter(trial -> trial.setting().planted() == Setting.Planted.NOTHING
                            && trial.setting().subject().equals(subject))
                    .map(trial -> new DescriptiveStatistics(trial.logRatios().stream()
                            .mapToDouble(Double::doubleValue)
                            .toArray()))
                    .toList();
            if (sameCode.size() >= FEWEST_TRIALS) {
                BASES_BACK.forEach(back -> tallies.add(tally(subject, sameCode, back)));
            }
        }
        return new HistoryRates(List.copyOf(tallies));
    }

    public Sheet toSheet() {
        return new Sheet(
                "History's rates on resampled trials",
                new TextTable(COLUMNS, tallies.stream().map(Tally::cells).toList()),
                List.of("Each series has " + COMMITS
                        + " commits, whose runs are drawn from the same-code trials, idle and"
                        + " under load. A step counts as found within one commit. A subject needs " + FEWEST_TRIALS
                        + " trials."));
    }

    private static Tally tally(String subject, List<DescriptiveStatistics> trials, int back) {
        Random random = new Random(back);
        int found = 0;
        int flagged = 0;
        for (int series = 0; series < SERIES; series++) {
            int at = random.nextInt(1, COMMITS);
            Trend stepped = resampled(trials, back, place -> place >= at ? STEP : 0, random);
            if (stepped.steps().stream().anyMatch(step -> step.change() > 0 && Math.abs(step.place() - at) <= 1)) {
                found++;
            }
            if (resampled(trials, back, place -> 0, random).flagged()) {
                flagged++;
            }
        }
        return new Tally(subject, trials.size(), back, SERIES, found, flagged);
    }

    private static Trend resampled(
            List<DescriptiveStatistics> trials, int back, IntToDoubleFunction level, Random random) {
        List<Comparison> runs = new ArrayList<>();
        for (int to = 1; to < COMMITS; to++) {
            int from = Math.max(0, to - back);
            DescriptiveStatistics trial = trials.get(random.nextInt(trials.size()));
            // The sides of a same-code trial can be swapped. Without that, the few trials' own mean would be a drift.
            double noise = random.nextBoolean() ? trial.getMean() : -trial.getMean();
            double change = level.applyAsDouble(to) - level.applyAsDouble(from);
            runs.add(new Comparison(from, to, change + noise, trial.getStandardDeviation(), (int) trial.getN(), ""));
        }
        return Trend.of(runs, COMMITS, Rules.DEFAULT.marginPercent());
    }
}
