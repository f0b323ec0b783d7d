package quiver.harness.profile;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quiver.harness.profile.Events.Allocated;
import quiver.harness.profile.Events.Collection;

/** The live heap over time and whether it leaks, and the game's own collections. */
final class Heap {
    /** What a JVM with a recording running may gain by itself. */
    static final long NOISE_BYTES = 256 << 10;

    private static final int STRETCHES = 4;
    private static final Set<String> FULL_COLLECTORS = Set.of("G1Full", "SerialOld", "ParallelOld");
    private static final Set<String> PAGED_COLLECTORS = Set.of("Z", "ZGC Major", "ZGC Minor");

    /** The heap in use at a moment. */
    record Point(long time, long bytes) {}

    enum Verdict {
        FLAT,
        STEPPED,
        LEAK,
        RISING,
        UNKNOWN
    }

    /** Without those that were forced to weigh the heap, or came before the first weighing, as the recorder started. */
    final List<Collection> collections;

    /** False if the file would not have shown a collection. */
    final boolean collectionsAreKnown;

    final List<Point> points;

    /** Whether the points follow full collections. Others leave old garbage behind, which looks like growth. */
    final boolean exact;

    /** Whether the collector counts whole pages of some megabytes, so that steady growth shows as a step or not at all. */
    final boolean coarse;

    /** Sampled objects that outlived two collections. A younger one may only be the latest of many. */
    final List<Allocated> survivors;

    final Verdict verdict;

    Heap(Events events) {
        collectionsAreKnown = events.records("jdk.GarbageCollection");
        Spans checks = new Spans(events.heapChecks);
        Predicate<Collection> forced =
                collection -> checks.contains(collection.span().start());
        long firstCheck =
                events.heapChecks.stream().mapToLong(Span::start).min().orElse(Long.MIN_VALUE);
        collections = events.collections.stream()
                .filter(forced.negate())
                .filter(collection -> collection.span().start() >= firstCheck)
                .toList();
        List<Point> full = points(events, forced.or(collection -> FULL_COLLECTORS.contains(collection.collector())));
        List<Point> all = points(events, collection -> true);
        exact = full.size() >= STRETCHES || !events.heapChecks.isEmpty() || full.size() == all.size();
        points = exact ? full : all;
        coarse = events.collections.stream().anyMatch(collection -> PAGED_COLLECTORS.contains(collection.collector()));
        long start = events.whole().start();
        Span early = new Span(start, points.size() < 2 ? start : points.get(points.size() - 2).time);
        survivors = events.survivors.stream()
                .filter(object ->
                        object.sample().time() >= start && object.sample().time() < early.end())
                .filter(object -> !object.sample().isJfrsOwn())
                .toList();
        Verdict bySize = judge(points.stream().map(Point::bytes).toList(), exact);
        boolean stepsHideALeak = coarse
                && exact
                && bySize != Verdict.UNKNOWN
                && growthBytes() > NOISE_BYTES
                && oneSiteKeepsObjectsThroughout(early);
        verdict = stepsHideALeak ? Verdict.LEAK : bySize;
    }

    /** From the first point to the last, or NaN without two. */
    double growthBytes() {
        return points.size() < 2 ? Double.NaN : (double) (points.get(points.size() - 1).bytes - points.get(0).bytes);
    }

    /** Compares the lowest points of four stretches, so that neither a passing peak nor a single step is a leak. */
    static Verdict judge(List<Long> bytes, boolean exact) {
        if (bytes.size() < STRETCHES) {
            return Verdict.UNKNOWN;
        }
        long[] floors = IntStream.range(0, STRETCHES)
                .mapToLong(i -> Collections.min(
                        bytes.subList(i * bytes.size() / STRETCHES, (i + 1) * bytes.size() / STRETCHES)))
                .toArray();
        long noise = exact ? NOISE_BYTES : Math.max(4 * NOISE_BYTES, floors[0] / 10);
        if (floors[STRETCHES - 1] - floors[0] <= noise) {
            return Verdict.FLAT;
        }
        long[] steps = IntStream.range(1, STRETCHES)
                .mapToLong(i -> floors[i] - floors[i - 1])
                .toArray();
        boolean keepsRising =
                Arrays.stream(steps).filter(step -> step > noise / STRETCHES).count() >= 2
                        && Arrays.stream(steps).allMatch(step -> step > -noise);
        if (!keepsRising) {
            return Verdict.STEPPED;
        }
        return exact ? Verdict.LEAK : Verdict.RISING;
    }

    private boolean oneSiteKeepsObjectsThroughout(Span span) {
        return survivors.stream()
                .collect(Collectors.groupingBy(
                        object -> List.of(object.type(), object.sample().stack()),
                        Collectors.mapping(
                                object -> (object.sample().time() - span.start()) * STRETCHES / span.nanos(),
                                Collectors.toSet())))
                .values()
                .stream()
                .anyMatch(stretches -> stretches.size() == STRETCHES);
    }

    private static List<Point> points(Events events, Predicate<Collection> wanted) {
        return events.collections.stream()
                .filter(wanted.and(collection -> events.heapAfterCollection.containsKey(collection.id())))
                .map(collection -> new Point(
                        collection.span().end(), events.heapAfterCollection.getOrDefault(collection.id(), 0L)))
                .sorted(Comparator.comparingLong(Point::time))
                .toList();
    }
}
