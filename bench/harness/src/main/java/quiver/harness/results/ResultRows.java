package quiver.harness.results;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import quiver.harness.jmh.BenchmarkId;

/** Gathers the rows of a table, in which each secondary result is a row of its own below its benchmark's. */
final class ResultRows {
    private final List<Result> primaries = new ArrayList<>();
    private final List<Map<String, Score>> secondaries = new ArrayList<>();
    private final Map<BenchmarkId, Integer> latestPrimary = new HashMap<>();
    private final Tally tally;

    ResultRows(Tally tally) {
        this.tally = tally;
    }

    /** In a secondary row, the label is the benchmark's name, a colon and the figure's name. */
    void add(String label, Function<String, BenchmarkId> idOfName, Score score) {
        String[] name = label.split(":", 2);
        BenchmarkId id = idOfName.apply(name[0]);
        if (name.length == 1) {
            latestPrimary.put(id, primaries.size());
            Result result = new Result(id, score, Map.of());
            tally.addResult(result);
            primaries.add(result);
            secondaries.add(new LinkedHashMap<>());
            return;
        }
        Integer primary = latestPrimary.get(id);
        if (primary == null) {
            throw new IllegalArgumentException(
                    "the secondary result '" + name[1] + "' has no row of " + id + " above it");
        }
        tally.addDetail(name[1].length() + score.unit().length());
        secondaries.get(primary).put(name[1], score);
    }

    List<Result> results() {
        return IntStream.range(0, primaries.size())
                .mapToObj(
                        i -> new Result(primaries.get(i).id(), primaries.get(i).score(), secondaries.get(i)))
                .toList();
    }
}
