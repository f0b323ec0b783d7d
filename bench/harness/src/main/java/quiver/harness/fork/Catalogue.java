package quiver.harness.fork;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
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
            for (Mode mode : modes(entry)) {
                for (Map<String, String> params : combinations(entry, census.params())) {
                    for (String name : GroupMember.namesIn(entry)) {
                        all.add(declared(new BenchmarkId(name, mode, params, threads(entry)), entry));
                    }
                }
            }
        }
        return all.toArray(Declared[]::new);
    }

    private static Declared declared(BenchmarkId id, BenchmarkListEntry entry) {
        boolean shots = id.mode() == Mode.SINGLE_SHOT;
        Declared.Iterations warmup = new Declared.Iterations(
                entry.getWarmupIterations()
                        .orElse(shots ? Defaults.WARMUP_ITERATIONS_SINGLESHOT : Defaults.WARMUP_ITERATIONS),
                entry.getWarmupTime().orElse(Defaults.WARMUP_TIME).convertTo(TimeUnit.NANOSECONDS));
        int measured = entry.getMeasurementIterations()
                .orElse(shots ? Defaults.MEASUREMENT_ITERATIONS_SINGLESHOT : Defaults.MEASUREMENT_ITERATIONS);
        Declared.Iterations measurement = new Declared.Iterations(
                Math.max(1, measured),
                entry.getMeasurementTime().orElse(Defaults.MEASUREMENT_TIME).convertTo(TimeUnit.NANOSECONDS));

        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("batchSize", "" + entry.getMeasurementBatchSize().orElse(Defaults.MEASUREMENT_BATCHSIZE));
        settings.put(
                "operationsPerInvocation",
                "" + entry.getOperationsPerInvocation().orElse(Defaults.OPS_PER_INVOCATION));
        settings.put("groupThreads", Arrays.toString(entry.getThreadGroups()));
        settings.put("jvm", entry.getJvm().orElse("unset"));
        settings.put(
                "jvmArgs",
                Stream.of(entry.getJvmArgsPrepend(), entry.getJvmArgs(), entry.getJvmArgsAppend())
                        .flatMap(args -> args.orElse(List.of()).stream())
                        .toList()
                        .toString());
        if (shots) {
            settings.put("warm-up iterations", "" + warmup.count());
            settings.put("warm-up batchSize", "" + entry.getWarmupBatchSize().orElse(Defaults.WARMUP_BATCHSIZE));
            settings.put("iterations", "" + measurement.count());
        }
        String method = entry.generatedTarget();
        boolean asksForWarmup =
                entry.getWarmupIterations().hasValue() || entry.getWarmupTime().hasValue();
        return new Declared(
                id, method.substring(0, method.lastIndexOf('.')), warmup, measurement, asksForWarmup, settings);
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
