package quiver.harness.jmh;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What makes two measurements comparable: the same method, mode, params and thread count. Immutable. */
public record BenchmarkId(String name, Mode mode, Map<String, String> params, int threads) implements Serializable {
    public BenchmarkId {
        params = Collections.unmodifiableSortedMap(new TreeMap<>(params));
    }

    /** The method's full name, then its params and, if there are several, its threads. */
    public String label() {
        return labelWithout("");
    }

    /** The label less a prefix of the name, as found by {@link #sharedPackage}. */
    public String labelWithout(String prefix) {
        StringBuilder label = new StringBuilder(name.substring(prefix.length()));
        params.forEach((key, value) -> label.append(' ').append(key).append('=').append(value));
        if (threads > 1) {
            label.append(" (").append(threads).append(" threads)");
        }
        return label.toString();
    }

    /** The longest package that holds all of these benchmarks, with its final dot; empty if there is none. */
    public static String sharedPackage(List<BenchmarkId> ids) {
        String shared = ids.isEmpty() ? "" : parent(parent(ids.get(0).name + "."));
        for (BenchmarkId id : ids) {
            while (!parent(parent(id.name + ".")).startsWith(shared)) {
                shared = parent(shared);
            }
        }
        return shared;
    }

    private static String parent(String dotted) {
        return dotted.substring(0, dotted.lastIndexOf('.', dotted.length() - 2) + 1);
    }

    @Override
    public String toString() {
        return label() + " [" + mode.label() + "]";
    }
}
