package quiver.harness.fork;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;

/** The benchmarks on the class path, as their own JMH reads them. */
final class Catalogue {
    private Catalogue() {}

    static Set<BenchmarkListEntry> find(String regex) {
        return BenchmarkList.defaultList()
                .find(
                        OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT),
                        List.of(regex),
                        List.of());
    }

    /** One entry for each mode, each combination of params and each member of a group. */
    static Declared[] answer(Census census) {
        List<Declared> all = new ArrayList<>();
        for (BenchmarkListEntry entry : find(".*")) {
            int warmups = entry.getWarmupIterations().orElse(Defaults.WARMUP_ITERATIONS_SINGLESHOT);
            int shots = entry.getMeasurementIterations().orElse(Defaults.MEASUREMENT_ITERATIONS_SINGLESHOT);
            for (Mode mode : modes(entry)) {
                for (Map<String, String> params : combinations(entry, census.params())) {
                    for (String name : GroupMember.namesIn(entry)) {
                        all.add(new Declared(new BenchmarkId(name, mode, params, threads(entry)), warmups, shots));
                    }
                }
            }
        }
        return all.toArray(Declared[]::new);
    }

    private static List<Mode> modes(BenchmarkListEntry entry) {
        String label = entry.getMode().shortLabel();
        return label.equals("all") ? List.of(Mode.values()) : List.of(Mode.of(label));
    }

    /** JMH rounds the count up to whole groups. */
    private static int threads(BenchmarkListEntry entry) {
        int declared = entry.getThreads().orElse(Defaults.THREADS);
        int wanted = declared == Threads.MAX ? Runtime.getRuntime().availableProcessors() : declared;
        int group = Arrays.stream(entry.getThreadGroups()).sum();
        return (wanted + group - 1) / group * group;
    }

    private static List<Map<String, String>> combinations(BenchmarkListEntry entry, Map<String, List<String>> given) {
        List<Map<String, String>> combinations = List.of(Map.of());
        for (Map.Entry<String, String[]> param :
                entry.getParams().orElse(Map.of()).entrySet()) {
            List<String> values = given.getOrDefault(param.getKey(), List.of(param.getValue()));
            // A param without values stays in the list, unset, so that running it fails with JMH's explanation.
            if (!values.isEmpty()) {
                combinations = combinations.stream()
                        .flatMap(others -> values.stream().map(value -> with(others, param.getKey(), value)))
                        .toList();
            }
        }
        return combinations;
    }

    private static Map<String, String> with(Map<String, String> params, String name, String value) {
        Map<String, String> more = new HashMap<>(params);
        more.put(name, value);
        return more;
    }
}
