package quiver.harness.gate;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One of several even parts of a suite, counted from 1. */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);
    private static final Pattern SYNTAX = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    public Shard {
        if (index < 1 || index > count) {
            throw new IllegalArgumentException("Shards count from 1 to N, so there is no " + index + "/" + count + ".");
        }
    }

    /** Reads I/N. */
    public static Shard parse(String text) {
        Matcher parts = SYNTAX.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("A shard is written I/N, as in 2/4, not '" + text + "'.");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }

    /** Deals the suite out in turn, which spreads neighbours of like cost over the shards. */
    <T> List<T> of(List<T> suite) {
        if (index > suite.size()) {
            throw new IllegalArgumentException("Shard " + index + "/" + count
                    + " is empty. Use no more shards than there are benchmarks (" + suite.size() + ").");
        }
        return IntStream.iterate(index - 1, i -> i < suite.size(), i -> i + count)
                .mapToObj(suite::get)
                .toList();
    }
}
