package quiver.harness.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.report.StoredReport;

/** Sorts the entries of reports by benchmark, and follows each through its renames. */
final class SeriesBuilder {
    private record Measurement(int base, int candidate, StoredReport.Entry entry) {}

    /** All that is known of one benchmark. */
    private static final class Track {
        final Set<String> formerNames = new LinkedHashSet<>();
        final List<Comparison> comparisons = new ArrayList<>();
        final NavigableMap<Integer, Double> bytes = new TreeMap<>();
        double margin;
    }

    private final Map<BenchmarkId, Track> tracks = new HashMap<>();
    private final Map<BenchmarkId, BenchmarkId> latestIds = new HashMap<>();
    private final Set<Measurement> seen = new HashSet<>();

    /** Reports must come oldest first. */
    void add(StoredReport report, int base, int candidate, String machine) {
        for (StoredReport.Entry entry : report.benchmarks()) {
            // A merged report repeats the entries of its shards.
            if (seen.add(new Measurement(base, candidate, entry))) {
                Track track = trackOf(entry);
                track.comparisons.add(new Comparison(
                        Math.min(base, candidate),
                        Math.max(base, candidate),
                        Integer.signum(candidate - base) * Math.log1p(entry.change() / 100),
                        entry.spread() / 100,
                        entry.pairs(),
                        machine));
                track.bytes.putIfAbsent(base, entry.allocation().base());
                track.bytes.put(candidate, entry.allocation().candidate());
                track.margin = Objects.requireNonNullElse(entry.margin(), report.margin());
            }
        }
    }

    /** The benchmarks with findings come first, and among them those that slowed most. */
    List<Series> build() {
        return tracks.entrySet().stream()
                .map(track -> series(track.getKey(), track.getValue()))
                .sorted(Comparator.<Series, Double>comparing(
                                series -> series.trend().flagged()
                                        ? -series.trend().last().change()
                                        : Double.POSITIVE_INFINITY)
                        .thenComparing(series -> series.id().toString()))
                .toList();
    }

    private Track trackOf(StoredReport.Entry entry) {
        BenchmarkId id = entry.id();
        String formerName = entry.renamedFrom();
        if (formerName != null && !tracks.containsKey(id)) {
            // A distant base may know it by a name that is several renames old.
            BenchmarkId inBase = new BenchmarkId(formerName, id.mode(), id.params(), id.threads());
            BenchmarkId latest = tracks.containsKey(inBase) ? inBase : latestIds.getOrDefault(inBase, inBase);
            Track track = Objects.requireNonNullElseGet(tracks.remove(latest), Track::new);
            track.formerNames.add(latest.name());
            track.formerNames.forEach(
                    name -> latestIds.put(new BenchmarkId(name, id.mode(), id.params(), id.threads()), id));
            tracks.put(id, track);
        }
        return tracks.computeIfAbsent(id, key -> new Track());
    }

    private static Series series(BenchmarkId id, Track track) {
        int first = track.bytes.firstKey();
        List<Comparison> fromFirst = track.comparisons.stream()
                .map(run -> new Comparison(
                        run.from() - first, run.to() - first, run.logRatio(), run.spread(), run.pairs(), run.machine()))
                .toList();
        return new Series(
                id,
                List.copyOf(track.formerNames),
                first,
                fromFirst.size(),
                track.bytes.firstEntry().getValue(),
                track.bytes.lastEntry().getValue(),
                Trend.of(fromFirst, track.bytes.lastKey() - first + 1, track.margin));
    }
}
