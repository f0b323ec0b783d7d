package quiver.harness.report;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import quiver.harness.gate.Findings;
import quiver.harness.text.Text;
import quiver.harness.verdict.Estimate;
import quiver.harness.verdict.Judgement;

/** The judged benchmarks for other tools, as plain maps for a JSON writer. In every figure, smaller is better. */
final class Exports {
    private static final int BENCHER_NAME_LENGTH = 1024;

    private Exports() {}

    /** Bencher Metric Format: metrics by measure, by benchmark. Its built-in latency is in nanoseconds. */
    static Object bencher(Findings findings) {
        Map<String, Object> benchmarks = new LinkedHashMap<>();
        for (Findings.Judged benchmark : findings.judged()) {
            Judgement judgement = benchmark.judgement();
            Estimate time = judgement.time();
            Map<String, Object> measures = new LinkedHashMap<>();
            measures.put("latency", Map.of("value", judgement.candidate().nanos()));
            measures.put(
                    "time-ratio",
                    new TreeMap<>(Map.of(
                            "value",
                            ratio(time.mean()),
                            "lower_value",
                            ratio(time.low()),
                            "upper_value",
                            ratio(time.high()))));
            measures.put("allocated-bytes", Map.of("value", bytes(judgement.candidate(), judgement)));
            if (judgement.tail() != null) {
                measures.put("latency-p99", Map.of("value", judgement.tail().candidateNanos()));
            }
            benchmarks.put(bencherName(benchmark.id().toString()), measures);
        }
        return benchmarks;
    }

    private record Entry(String name, String unit, double value, String extra) {}

    /** What github-action-benchmark reads as customSmallerIsBetter: a list with one figure in each entry. */
    static Object githubAction(Findings findings) {
        List<Entry> entries = new ArrayList<>();
        for (Findings.Judged benchmark : findings.judged()) {
            Judgement judgement = benchmark.judgement();
            String name = benchmark.id().toString();
            entries.add(new Entry(name, "ns/op", judgement.candidate().nanos(), against(judgement.time())));
            entries.add(new Entry(
                    name + " allocation",
                    "B/op",
                    bytes(judgement.candidate(), judgement),
                    "The base has " + Text.number(bytes(judgement.base(), judgement)) + " B/op"));
            Judgement.Tail tail = judgement.tail();
            if (tail != null) {
                entries.add(new Entry(name + " p99", "ns", tail.candidateNanos(), against(tail.change())));
            }
        }
        return entries;
    }

    /** It gives no verdict, since an accepted slowdown's is "unchanged". */
    private static String against(Estimate change) {
        return Row.range(change, Text::percent) + " against the base";
    }

    /** JMH's own few bytes vary by large factors, which a threshold would take for changes. */
    private static double bytes(Judgement.Cost cost, Judgement judgement) {
        return cost.bytes() > judgement.leastBytes() ? cost.bytes() : 0;
    }

    private static double ratio(double percent) {
        return 1 + percent / 100;
    }

    /** Bencher refuses longer names. A hash keeps those that are cut apart. */
    private static String bencherName(String name) {
        if (name.getBytes(StandardCharsets.UTF_8).length <= BENCHER_NAME_LENGTH) {
            return name;
        }
        return name.substring(0, BENCHER_NAME_LENGTH / 4) + "... " + Integer.toHexString(name.hashCode());
    }
}
