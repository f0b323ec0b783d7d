package quiver.harness.results;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import quiver.harness.jmh.BenchmarkId;

/**
 * Two stored runs side by side. It gives no verdict: runs made at different times differ by more than their own
 * errors show. Made in time proportional to the results. Immutable.
 *
 * @param notes what a reader must know before acting on the figures
 */
public record Advice(List<Match> matches, List<Result> onlyBefore, List<Result> onlyAfter, List<String> notes) {
    private static final String CAVEAT = "Advice only: identical code often differs by 10% or more between separate"
            + " runs. To decide, run quiver gate on the two builds.";

    /** One benchmark in both files. */
    public record Match(Result before, Result after) {
        /** The change in time per operation, whatever the mode and units: above zero is slower. */
        public double percentChange() {
            return 100 * (after.nanosPerOperation() / before.nanosPerOperation() - 1);
        }
    }

    /** Results that share an identity are matched in the order of the files. */
    public static Advice compare(ResultFile before, ResultFile after) {
        ResultFile namedBefore = before.namedLike(after);
        return match(namedBefore, after.namedLike(namedBefore));
    }

    private static Advice match(ResultFile before, ResultFile after) {
        Map<BenchmarkId, Deque<Result>> waiting = new LinkedHashMap<>();
        for (Result result : before.results()) {
            waiting.computeIfAbsent(key(result), id -> new ArrayDeque<>()).add(result);
        }
        List<String> notes = new ArrayList<>(List.of(CAVEAT));
        if (hasDuplicates(before) || hasDuplicates(after)) {
            notes.add("A benchmark appears more than once in a file. Its entries are matched in order.");
        }
        if (!before.jvms().isEmpty()
                && !after.jvms().isEmpty()
                && !before.jvms().equals(after.jvms())) {
            notes.add("The two runs used different JVMs.");
        }
        List<Match> matches = new ArrayList<>();
        List<Result> onlyAfter = new ArrayList<>();
        for (Result result : after.results()) {
            Deque<Result> earlier = waiting.get(key(result));
            if (earlier == null || earlier.isEmpty()) {
                onlyAfter.add(result);
            } else {
                matches.add(new Match(earlier.remove(), result));
            }
        }
        if (matches.isEmpty()) {
            notes.add("The files have no benchmark in common: name, mode, params and threads must all agree.");
        }
        List<Result> onlyBefore =
                waiting.values().stream().flatMap(Deque::stream).toList();
        return new Advice(List.copyOf(matches), onlyBefore, List.copyOf(onlyAfter), List.copyOf(notes));
    }

    private static boolean hasDuplicates(ResultFile file) {
        return file.results().stream().map(Advice::key).distinct().count()
                < file.results().size();
    }

    /** CSV cannot tell an empty param from an absent one, so neither does matching. */
    private static BenchmarkId key(Result result) {
        BenchmarkId id = result.id();
        Map<String, String> filled = new HashMap<>(id.params());
        filled.values().removeIf(String::isEmpty);
        return new BenchmarkId(id.name(), id.mode(), filled, id.threads());
    }
}
