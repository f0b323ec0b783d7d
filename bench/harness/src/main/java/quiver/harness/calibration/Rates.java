package quiver.harness.calibration;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import quiver.harness.text.Sheet;
import quiver.harness.text.Text;
import quiver.harness.text.TextTable;
import quiver.harness.text.TextTable.Column;
import quiver.harness.verdict.Verdict;

/**
 * How often each rule raised an alarm. On the same code an alarm is false; on a slowdown it is a catch. Immutable.
 *
 * @param medianSeconds the time to a verdict on all subjects, on the two plain ones together, and on each
 */
public record Rates(int trials, int planned, List<Tally> tallies, Map<String, Double> medianSeconds) {
    private static final List<Column> COLUMNS = List.of(
            Column.words("Candidate"),
            Column.words("Load"),
            Column.number("Trials"),
            Column.number("Gate alarms"),
            Column.number("Inconclusive"),
            Column.number("Median time"),
            Column.number("Longest"),
            Column.number("10% rule alarms"),
            Column.number("JMH interval alarms"));

    /** The trials of one kind, on all subjects. */
    public record Tally(
            Setting.Planted planted,
            boolean loaded,
            int trials,
            long alarms,
            long inconclusive,
            double medianSeconds,
            double longestSeconds,
            int usualTrials,
            long thresholdAlarms,
            long intervalAlarms) {
        private static Tally of(List<Trial> trials) {
            DescriptiveStatistics seconds = secondsOf(trials);
            List<UsualRules> usual =
                    trials.stream().map(Trial::usual).filter(Objects::nonNull).toList();
            return new Tally(
                    trials.get(0).setting().planted(),
                    trials.get(0).setting().loaded(),
                    trials.size(),
                    count(trials, trial -> trial.verdict() == Verdict.REGRESSED),
                    count(trials, trial -> trial.verdict() == Verdict.INCONCLUSIVE),
                    seconds.getPercentile(50),
                    seconds.getMax(),
                    usual.size(),
                    count(usual, UsualRules::exceedsThreshold),
                    count(usual, UsualRules::intervalsPart));
        }

        private static <T> long count(List<T> trials, Predicate<T> test) {
            return trials.stream().filter(test).count();
        }

        private List<String> cells() {
            return List.of(
                    planted.label(),
                    loaded ? "yes" : "no",
                    Text.number(trials),
                    Long.toString(alarms),
                    Long.toString(inconclusive),
                    Math.round(medianSeconds) + " s",
                    Math.round(longestSeconds) + " s",
                    thresholdAlarms + " of " + usualTrials,
                    intervalAlarms + " of " + usualTrials);
        }
    }

    static Rates of(List<Trial> trials, int planned) {
        Comparator<Setting> byKind = Comparator.comparing(Setting::planted).thenComparing(Setting::loaded);
        Map<Setting, List<Trial>> kinds = trials.stream()
                .collect(Collectors.groupingBy(Trial::setting, () -> new TreeMap<>(byKind), Collectors.toList()));
        return new Rates(
                trials.size(), planned, kinds.values().stream().map(Tally::of).toList(), medianSeconds(trials));
    }

    private static Map<String, Double> medianSeconds(List<Trial> trials) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        groups.put("all", Setting.SUBJECTS);
        groups.put(String.join(" and ", Setting.PLAIN_SUBJECTS), Setting.PLAIN_SUBJECTS);
        Setting.SUBJECTS.forEach(subject -> groups.put(subject, List.of(subject)));
        Map<String, Double> medians = new LinkedHashMap<>();
        groups.forEach((name, subjects) -> {
            List<Trial> own = trials.stream()
                    .filter(trial -> subjects.contains(trial.setting().subject()))
                    .toList();
            if (!own.isEmpty()) {
                medians.put(name, secondsOf(own).getPercentile(50));
            }
        });
        return Collections.unmodifiableMap(medians);
    }

    private static DescriptiveStatistics secondsOf(List<Trial> trials) {
        return new DescriptiveStatistics(
                trials.stream().mapToDouble(Trial::seconds).toArray());
    }

    public Sheet toSheet() {
        String state = trials == planned
                ? "All " + planned + " trials are done."
                : trials + " of " + planned + " trials are done. Run the same command again to go on.";
        List<String> notes = new ArrayList<>();
        notes.add("On the same code an alarm is false; on a slowdown it is a catch.");
        if (trials > 0) {
            notes.add(medianSeconds.entrySet().stream()
                    .map(median -> Math.round(median.getValue()) + " s on " + median.getKey())
                    .collect(Collectors.joining("; ", "The median verdict takes ", ".")));
        }
        notes.add(state);
        return new Sheet(
                "The gate's measured rates",
                new TextTable(COLUMNS, tallies.stream().map(Tally::cells).toList()),
                notes);
    }
}
