package quiver.harness.history;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import quiver.harness.git.Commit;
import quiver.harness.report.GateReport;
import quiver.harness.report.ReportFiles;
import quiver.harness.report.StoredReport;
import quiver.harness.text.Text;
import quiver.harness.text.TextFiles;

/**
 * The trends in a set of gate reports. It uses only their paired ratios, so a change of machine moves nothing. Immutable.
 *
 * @param line the commits, oldest first
 * @param notes which reports were left out, and why
 */
public record History(List<Stop> line, List<Series> benchmarks, List<String> notes) {
    private static final int MAX_COMMITS = 5_000;

    /**
     * A commit of the line.
     *
     * @param adjacent whether it is known to come directly after the one before
     * @param machine the machine and JVM of the first report on it, or empty if it was only ever a base
     */
    public record Stop(Commit commit, boolean adjacent, String machine) {}

    /** A report that compares two commits. */
    private record Run(Path file, Commit base, Commit candidate, StoredReport report) {
        String machine() {
            return report.machine() + ", " + report.jvm();
        }
    }

    /** Reads every gate.json in the folders and below, and any path that is a file. */
    public static History read(List<Path> paths) throws IOException {
        Map<Path, StoredReport> reports = new LinkedHashMap<>();
        for (Path file : ReportFiles.named(GateReport.JSON_FILE, paths)) {
            try (Reader text = TextFiles.open(file)) {
                reports.put(file, StoredReport.read(file, text));
            }
        }
        if (reports.isEmpty()) {
            throw new IOException(
                    "There is no gate.json in these folders. Name the folders that gate --out wrote, or one above them.");
        }
        return of(reports);
    }

    static History of(Map<Path, StoredReport> reports) {
        Map<String, List<Path>> leftOut = new LinkedHashMap<>();
        BiConsumer<Path, String> leaveOut = (file, why) ->
                leftOut.computeIfAbsent(why, key -> new ArrayList<>()).add(file);
        List<Run> runs = usable(reports, leaveOut);
        CommitLine order = new CommitLine();
        runs.forEach(run -> List.of(run.base, run.candidate).forEach(order::add));
        List<Commit> commits = order.inOrder();
        if (commits.size() > MAX_COMMITS) {
            throw new IllegalArgumentException(
                    "A history can hold at most " + MAX_COMMITS + " commits. Leave out the oldest reports.");
        }
        Map<String, Integer> places = new HashMap<>();
        commits.forEach(commit -> places.put(commit.id(), places.size()));
        ToIntFunction<Commit> place = commit -> places.getOrDefault(commit.id(), -1);

        SeriesBuilder series = new SeriesBuilder();
        Map<Commit, String> machines = new HashMap<>();
        runs.sort(
                Comparator.comparingInt(run -> Math.max(place.applyAsInt(run.base), place.applyAsInt(run.candidate))));
        for (Run run : runs) {
            int base = place.applyAsInt(run.base);
            int candidate = place.applyAsInt(run.candidate);
            if (base < 0 || candidate < 0) {
                leaveOut.accept(run.file, "of a side branch");
            } else {
                series.add(run.report, base, candidate, run.machine());
                machines.putIfAbsent(commits.get(candidate), run.machine());
            }
        }
        List<String> notes = new ArrayList<>();
        leftOut.forEach((why, files) ->
                notes.add(Text.printable("Left out " + (files.size() == 1 ? "1 report " : files.size() + " reports ")
                        + why + ": " + files.get(0) + (files.size() == 1 ? "." : " and others."))));
        List<Series> benchmarks = series.build();
        if (benchmarks.isEmpty()) {
            throw new IllegalArgumentException(
                    ("No report judges a benchmark between two commits. " + String.join(" ", notes)).strip());
        }
        List<Stop> line = IntStream.range(0, commits.size())
                .mapToObj(i -> new Stop(
                        commits.get(i),
                        i > 0 && order.follows(commits.get(i), commits.get(i - 1)),
                        machines.getOrDefault(commits.get(i), "")))
                .toList();
        return new History(line, benchmarks, notes);
    }

    private static List<Run> usable(Map<Path, StoredReport> reports, BiConsumer<Path, String> leaveOut) {
        List<Run> runs = new ArrayList<>();
        reports.forEach((file, report) -> {
            Commit base = report.baseCommit();
            Commit candidate = report.commit();
            if (base == null || candidate == null) {
                leaveOut.accept(file, "without commits (for jars, give the gate --base-commit and --commit)");
            } else if (candidate.modified()) {
                leaveOut.accept(file, "of uncommitted changes");
            } else if (base.id().equals(candidate.id())) {
                leaveOut.accept(file, "of a commit against itself");
            } else if (!Objects.equals(report.jvm(), report.baseJvm())) {
                leaveOut.accept(file, "of one JVM or its flags against another");
            } else {
                runs.add(new Run(file, base, candidate, report));
            }
        });
        return runs;
    }
}
