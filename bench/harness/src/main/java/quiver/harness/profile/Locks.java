package quiver.harness.profile;

import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import quiver.harness.stacks.Methods;

/** Where threads waited for a monitor, or for a lock or semaphore of {@code java.util.concurrent}. */
final class Locks {
    /**
     * The waits of one method for one class of lock.
     *
     * @param holder the thread that they chiefly waited for, or empty, since only a monitor tells
     */
    record Contention(String lock, String method, long waits, long nanos, long longestNanos, String holder) {}

    private record Place(String lock, String method) {}

    /** With the longest total first. */
    final List<Contention> contended;

    /** False if the file would not have shown a wait. */
    final boolean areKnown;

    final double thresholdNanos;

    Locks(Events events, List<Wait> waits) {
        areKnown = events.records("jdk.JavaMonitorEnter", "jdk.ThreadPark");
        thresholdNanos = Math.max(
                events.settings.thresholdNanos("jdk.JavaMonitorEnter"),
                events.settings.thresholdNanos("jdk.ThreadPark"));
        contended = waits.stream()
                .filter(wait -> wait.kind() == Wait.Kind.LOCK && !wait.sample().isJfrsOwn())
                .collect(Collectors.groupingBy(wait -> new Place(wait.subject(), Methods.innermostOwn(wait.stack()))))
                .entrySet()
                .stream()
                .map(place -> sum(place.getKey(), place.getValue(), events.threads))
                .sorted(Comparator.comparingLong(Contention::nanos).reversed().thenComparing(Contention::method))
                .toList();
    }

    private static Contention sum(Place place, List<Wait> waits, Threads threads) {
        LongSummaryStatistics nanos =
                waits.stream().mapToLong(wait -> wait.span().nanos()).summaryStatistics();
        Map<String, Long> byHolder = new TreeMap<>();
        waits.stream()
                .filter(wait -> wait.holder() != Threads.NONE)
                .forEach(wait ->
                        byHolder.merge(threads.name(wait.holder()), wait.span().nanos(), Long::sum));
        String holder = byHolder.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
        return new Contention(place.lock, place.method, nanos.getCount(), nanos.getSum(), nanos.getMax(), holder);
    }
}
