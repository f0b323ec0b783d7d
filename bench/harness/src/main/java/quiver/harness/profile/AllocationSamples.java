package quiver.harness.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import quiver.harness.profile.Events.Allocated;

/** Picks the samples that stand for the program's allocations, and accounts for the other bytes that the file tells of. */
final class AllocationSamples {
    /** The kind of omission for bytes that the JVM counted, and that no sample stands for. */
    static final String SHORTFALL = "unsampledBytes";

    /** The samples normally miss the last buffer or two of each thread. */
    private static final double USUAL_SHORTFALL = 0.1;

    private static final long USUAL_SHORTFALL_BYTES = 8 << 20;

    private AllocationSamples() {}

    static boolean areRecorded(Events events) {
        return events.records(
                "jdk.ObjectAllocationSample", "jdk.ObjectAllocationInNewTLAB", "jdk.ObjectAllocationOutsideTLAB");
    }

    /** The older events are not throttled, so they are preferred wherever both of them were on. */
    static List<Allocated> pick(Events events, Omissions leftOut) {
        Predicate<Sample> hasThrottled = events.inChunksOf(events.allocations, Allocated::sample);
        Predicate<Sample> hasBuffers = events.inChunksOf(events.newBuffers, Allocated::sample);
        Predicate<Sample> byOlder = events.records("jdk.ObjectAllocationOutsideTLAB")
                ? hasBuffers.or(hasThrottled.negate())
                : hasThrottled.negate();
        List<Allocated> throttled = Backlog.remove(events);
        List<Allocated> picked = new ArrayList<>();
        throttled.stream().filter(object -> !byOlder.test(object.sample())).forEach(picked::add);
        long backlog = bytes(events.allocations, byOlder.negate()) - bytes(picked, sample -> true);
        for (List<Allocated> older : List.of(events.newBuffers, events.largeObjects)) {
            older.stream().filter(object -> byOlder.test(object.sample())).forEach(picked::add);
        }
        leftOut.add(
                "earlierBytes",
                backlog,
                "Left out of the allocation sites: " + Figures.bytes(backlog) + " that threads allocated before the"
                        + " recording began, which JFR adds to the first sample of each."
                        + (Backlog.isGuessed(events)
                                ? " The file has no jdk.ThreadStart events, so that is a guess."
                                : ""));
        addShortfall(events, bytes(picked, sample -> true), leftOut);

        long recorder = bytes(picked, Sample::isJfrsOwn);
        picked.removeIf(object -> object.sample().isJfrsOwn());
        leftOut.add(
                "recorderBytes",
                recorder,
                "Left out of the allocation sites: " + Figures.bytes(recorder) + " of the recorder's own.");
        return picked;
    }

    /** Checks the samples against the JVM's counters and against the growth of the heap between collections. */
    private static void addShortfall(Events events, long sampled, Omissions leftOut) {
        long measured = Math.max(events.threads.countedBytes(), heapIntake(events.heapSizes));
        long missing = measured - sampled;
        if (missing > Math.max(USUAL_SHORTFALL_BYTES, USUAL_SHORTFALL * (double) measured)) {
            leftOut.add(
                    SHORTFALL,
                    missing,
                    "The JVM's counters and collections show about " + Figures.bytes(measured)
                            + " allocated, counting the unused ends of threads' buffers, and "
                            + Figures.bytes(missing) + " of that is in no sample. Nothing that a thread allocates after"
                            + " its last sample is counted, so short-lived threads rank too low. JFR's"
                            + " jdk.ObjectAllocationInNewTLAB and jdk.ObjectAllocationOutsideTLAB miss nothing.");
        }
    }

    private static long heapIntake(List<Heap.Point> sizes) {
        long[] bytes = sizes.stream()
                .sorted(Comparator.comparingLong(Heap.Point::time))
                .mapToLong(Heap.Point::bytes)
                .toArray();
        long intake = 0;
        for (int i = 1; i < bytes.length; i++) {
            intake += Math.max(0, bytes[i] - bytes[i - 1]);
        }
        return intake;
    }

    private static long bytes(List<Allocated> objects, Predicate<Sample> wanted) {
        return objects.stream()
                .filter(object -> wanted.test(object.sample()))
                .mapToLong(Allocated::bytes)
                .sum();
    }
}
