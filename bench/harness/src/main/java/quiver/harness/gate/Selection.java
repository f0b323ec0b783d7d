package quiver.harness.gate;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quiver.harness.jmh.BenchmarkId;

/**
 * Which benchmarks to gate. Patterns are searched for in a benchmark's full name, as JMH does. Immutable.
 *
 * @param includes any may match; none means every benchmark
 * @param params values that replace the declared ones, by the param's name
 */
public record Selection(List<Pattern> includes, List<Pattern> excludes, Map<String, List<String>> params, Shard shard) {
    public static final Selection ALL = new Selection(List.of(), List.of(), Map.of(), Shard.WHOLE);

    public Selection {
        includes = List.copyOf(includes);
        excludes = List.copyOf(excludes);
        params = Map.copyOf(params);
    }

    /** The whole suite over all shards, in an order that every machine agrees on. It is never empty.
     *
     * @param inBase gives a renamed benchmark's former id, by which it can be selected too
     */
    List<BenchmarkId> suite(Set<BenchmarkId> base, Set<BenchmarkId> candidate, UnaryOperator<BenchmarkId> inBase) {
        List<BenchmarkId> suite = Stream.concat(base.stream(), candidate.stream())
                .distinct()
                .filter(id -> (includes.isEmpty() || anyFinds(includes, id) || anyFinds(includes, inBase.apply(id)))
                        && !anyFinds(excludes, id))
                .sorted(Comparator.comparing(BenchmarkId::toString))
                .toList();
        if (suite.isEmpty()) {
            throw new IllegalArgumentException("No benchmark matches. List them with: java -jar JAR -l");
        }
        for (String name : params.keySet()) {
            if (suite.stream().noneMatch(id -> id.params().containsKey(name))) {
                throw new IllegalArgumentException("No selected benchmark has a param named '" + name + "'.");
            }
        }
        return suite;
    }

    private static boolean anyFinds(List<Pattern> patterns, BenchmarkId id) {
        return patterns.stream().anyMatch(pattern -> pattern.matcher(id.name()).find());
    }
}
