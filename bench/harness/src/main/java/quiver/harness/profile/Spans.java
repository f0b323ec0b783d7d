package quiver.harness.profile;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A set of times, which tells in logarithmic time how much of any span it covers. */
final class Spans {
    static final Spans NONE = new Spans(List.of());

    private final long[] starts;
    private final long[] ends;
    private final long[] coveredBefore;

    Spans(List<Span> spans) {
        List<Span> sorted =
                spans.stream().sorted(Comparator.comparingLong(Span::start)).toList();
        starts = new long[sorted.size()];
        ends = new long[sorted.size()];
        coveredBefore = new long[sorted.size()];
        long covered = 0;
        long reached = Long.MIN_VALUE;
        for (int i = 0; i < starts.length; i++) {
            starts[i] = Math.max(reached, sorted.get(i).start());
            ends[i] = Math.max(starts[i], sorted.get(i).end());
            coveredBefore[i] = covered;
            covered += ends[i] - starts[i];
            reached = ends[i];
        }
    }

    static <T> Map<Long, Spans> byThread(Stream<T> items, Function<T, Long> threadOf, Function<T, Span> spanOf) {
        return items.collect(Collectors.groupingBy(
                threadOf, Collectors.collectingAndThen(Collectors.mapping(spanOf, Collectors.toList()), Spans::new)));
    }

    /** The index of the last value that is at most the key, or -1. */
    static int floorIndex(long[] ascending, long key) {
        int low = 0;
        int high = ascending.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ascending[middle] <= key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    long overlap(Span span) {
        return coveredUpTo(span.end()) - coveredUpTo(span.start());
    }

    boolean contains(long time) {
        return overlap(new Span(time, time + 1)) > 0;
    }

    private long coveredUpTo(long time) {
        int i = floorIndex(starts, time);
        return i < 0 ? 0 : coveredBefore[i] + Math.min(time, ends[i]) - starts[i];
    }
}
