package quiver.bench;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;

/** One measurement of Quiver beside the fastest peer that did the same work in the same run. */
record Comparison(
        String suite,
        Map<String, String> params,
        @Nullable String peer,
        double quiverNanos,
        @Nullable Double peerNanos,
        @Nullable Double speedup,
        @Nullable Double limitNanos,
        Map<String, Double> allPeerNanos) {

    static final String QUIVER = "quiver";
    private static final String LIMIT = "bare";
    private static final String WORK = "work";
    private static final String VARIANT = "variant";

    Comparison {
        Objects.requireNonNull(suite);
        if (!params.containsKey(WORK) || !(quiverNanos > 0) || (speedup != null && !(speedup > 0))) {
            throw new IllegalArgumentException("A row of " + suite + " lacks its work, or a time above zero.");
        }
    }

    /** The benchmark's class, and the variant if Quiver does that work in several ways. */
    String work() {
        return (params.get(WORK) + " " + params.getOrDefault(VARIANT, "")).strip();
    }

    /** The work with its params, as in "Replace, entities 100,000, replaced 1%". */
    String label() {
        return params.entrySet().stream()
                .filter(param -> !List.of(WORK, VARIANT).contains(param.getKey()))
                .map(param -> ", " + param.getKey() + " " + withGroupedDigits(param.getValue()))
                .collect(Collectors.joining("", work(), ""));
    }

    private static String withGroupedDigits(String value) {
        return value.matches("[1-9]\\d{3,17}") ? String.format(Locale.ROOT, "%,d", Long.parseLong(value)) : value;
    }

    boolean loses() {
        return speedup != null && speedup < 1;
    }

    /** The groups are in the order of their first rows. */
    static Map<String, List<Comparison>> grouped(List<Comparison> rows, Function<Comparison, String> key) {
        return rows.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    /** One contender's time for one piece of work. */
    record Score(String suite, Map<String, String> params, String contender, double nanos) {
        static Score of(RunResult result) {
            BenchmarkParams benchmark = result.getParams();
            String[] name = benchmark.getBenchmark().split("\\.", -1);
            Map<String, String> params = new LinkedHashMap<>();
            params.put(WORK, name[name.length - 2]);
            benchmark.getParamsKeys().forEach(key -> params.put(key, benchmark.getParam(key)));
            return new Score(
                    name[name.length - 3],
                    params,
                    name[name.length - 1],
                    result.getPrimaryResult().getScore());
        }
    }

    static List<Comparison> of(List<Score> scores) {
        return scores.stream()
                .filter(score -> score.contender.startsWith(QUIVER))
                .map(quiver -> of(quiver, scores))
                .toList();
    }

    private static Comparison of(Score quiver, List<Score> scores) {
        Map<String, Double> peers = new TreeMap<>();
        Double limit = null;
        for (Score other : scores) {
            if (!other.suite.equals(quiver.suite) || !other.params.equals(quiver.params)) {
                continue;
            }
            if (other.contender.startsWith(LIMIT)) {
                limit = other.nanos;
            } else if (!other.contender.startsWith(QUIVER)) {
                peers.put(other.contender, other.nanos);
            }
        }
        Map<String, String> params = new LinkedHashMap<>(quiver.params);
        if (!quiver.contender.equals(QUIVER)) {
            params.put(VARIANT, quiver.contender.substring(QUIVER.length()));
        }
        if (peers.isEmpty()) {
            return new Comparison(quiver.suite, params, null, quiver.nanos, null, null, limit, peers);
        }
        Map.Entry<String, Double> fastest = Collections.min(peers.entrySet(), Map.Entry.comparingByValue());
        double peerNanos = fastest.getValue();
        return new Comparison(
                quiver.suite,
                params,
                fastest.getKey(),
                quiver.nanos,
                peerNanos,
                peerNanos / quiver.nanos,
                limit,
                peers);
    }
}
