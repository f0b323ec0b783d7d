package quiver.harness.policy;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quiver.harness.jmh.BenchmarkId;

/**
 * The benchmarks that an entry is about. Immutable.
 *
 * @param name whole parts of a full name, so Till.add is not Till.addAll; a * stands for any characters
 * @param params values that the benchmark must have
 */
public record Target(String name, Map<String, String> params) {
    public Target {
        params = Collections.unmodifiableSortedMap(new TreeMap<>(params));
    }

    boolean matches(BenchmarkId id) {
        return id.params().entrySet().containsAll(params.entrySet()) && in(id).find();
    }

    /** The benchmark with another name in the place of this one. */
    BenchmarkId renamed(BenchmarkId id, String newName) {
        return new BenchmarkId(
                in(id).replaceFirst(Matcher.quoteReplacement(newName)), id.mode(), id.params(), id.threads());
    }

    private Matcher in(BenchmarkId id) {
        String parts = Stream.of(name.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
        return Pattern.compile("(?<![^.:])" + parts + "(?![^.:])").matcher(id.name());
    }

    @Override
    public String toString() {
        return params.isEmpty() ? name : name + " " + params;
    }
}
