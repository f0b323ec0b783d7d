package quiver.harness.results;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import quiver.harness.jmh.BenchmarkId;

/**
 * Finds the benchmark behind a row of JMH's console table. That table has no thread counts, drops the package that all
 * benchmarks share, and cuts other packages to their initials.
 */
final class ShortNames {
    private record Known(String name, int threads) {}

    private final Map<String, Set<Known>> byClassAndMethod = new HashMap<>();

    void add(String name, int threads) {
        byClassAndMethod
                .computeIfAbsent(classAndMethod(name), key -> new HashSet<>())
                .add(new Known(name, threads));
    }

    /** The id with the name and threads of the only known benchmark that it fits, or else as it is. */
    BenchmarkId complete(BenchmarkId id) {
        List<Known> fitting = byClassAndMethod.getOrDefault(classAndMethod(id.name()), Set.of()).stream()
                .filter(known -> abbreviates(id.name(), known.name))
                .toList();
        return fitting.size() == 1
                ? new BenchmarkId(fitting.get(0).name, id.mode(), id.params(), fitting.get(0).threads)
                : id;
    }

    private static String classAndMethod(String name) {
        return name.substring(name.lastIndexOf('.', name.lastIndexOf('.') - 1) + 1);
    }

    private static boolean abbreviates(String name, String fullName) {
        String[] parts = name.split("\\.", -1);
        String[] full = fullName.split("\\.", -1);
        int dropped = full.length - parts.length;
        return dropped >= 0
                && IntStream.range(0, parts.length)
                        .allMatch(i -> parts[i].length() == 1
                                ? full[dropped + i].startsWith(parts[i])
                                : full[dropped + i].equals(parts[i]));
    }
}
