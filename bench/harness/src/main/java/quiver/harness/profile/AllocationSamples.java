package quiver.harness.profile;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import quiver.harness.profile.Events.Allocated;

/** Picks the samples that stand for the program's allocations, and accounts for the other bytes that the file tells of. */
final class AllocationSamples {
    final List<Allocated> picked = new ArrayList<>();
    final AllocatedTotal total;

    /** The older events are not throttled, so they are preferred wherever both of them were on. */
    AllocationSamples(Events events, Omissions leftOut) {
        Predicate<Sample> hasThrottled = events.inChunksOf(events.allocations, Allocated::sample);
        Predicate<Sample> hasBuffers = events.inChunksOf(events.newBuffers, Allocated::sample);
        Predicate<Sample> byOlder = events.records("jdk.ObjectAllocationOutsideTLAB")
                ? hasBuffers.or(hasThrottled.negate())
                : hasThrottled.negate();
        List<Allocated> throttled = Backlog.remove(events);
        throttled.stream().filter(object -> !byOlder.test(object.sample())).forEach(picked::add);
        long backlog = bytes(events.allocations, byOlder.negate()) - bytes(picked, sample -> true);
        List<Allocated> buffers = events.newBuffers.stream()
                .filter(object -> byOlder.test(object.sample()))
                .toList();
        picked.addAll(buffers);
        events.largeObjects.stream()
                .filter(object -> byOlder.test(object.sample()))
                .forEach(picked::add);
        leftOut.add(
                "earlierBytes",
                backlog,
                "Left out of the allocation sites: " + Figures.bytes(backlog) + " that threads allocated before the"
                        + " recording began, which JFR adds to the first sample of each."
                        + (Backlog.isGuessed(events)
                                ? " The file has no jdk.ThreadStart events, so that is a guess."
                                : ""));

        Set<Allocated> doubtful = lastOfEachThread(buffers, events);
        total = AllocatedTotal.of(events, bytes(picked, sample -> true), bytes(doubtful, sample -> true));
        if (total.isVague()) {
            picked.removeIf(doubtful::contains);
        }
        addShortfall(leftOut);

        long recorder = bytes(picked, Sample::isJfrsOwn);
        picked.removeIf(object -> object.sample().isJfrsOwn());
        leftOut.add(
                "recorderBytes",
                recorder,
                "Left out of the allocation sites: " + Figures.bytes(recorder) + " of the recorder's own.");
    }

    static boolean areRecorded(Events events) {
        return events.records(
                "jdk.ObjectAllocationSample", "jdk.ObjectAllocationInNewTLAB", "jdk.ObjectAllocationOutsideTLAB");
    }

    /**
     * A thread may have used next to nothing of its last buffer. But a virtual thread leaves the rest to its carrier, and
     * async-profiler's events stand for its sampling interval.
     */
    private static Set<Allocated> lastOfEachThread(List<Allocated> buffers, Events events) {
        if (Omissions.isByAsyncProfiler(events)) {
            return Set.of();
        }
        return Set.copyOf(buffers.stream()
                .filter(buffer -> !events.threads.isVirtual(buffer.sample().thread()))
                .collect(Collectors.toMap(
                        buffer -> buffer.sample().thread(),
                        buffer -> buffer,
                        BinaryOperator.maxBy(Comparator.comparingLong(
                                buffer -> buffer.sample().time()))))
                .values());
    }

    private void addShortfall(Omissions leftOut) {
        long sampled = bytes(picked, sample -> true);
        if (total.isFarAbove(sampled)) {
            long missing = total.inBuffers() - sampled;
            leftOut.add(
                    "unsampledBytes",
                    missing,
                    "Left out of the allocation sites: " + Figures.bytes(missing)
                            + " that threads allocated after their last samples, or left unused in their buffers.");
        }
    }

    private static long bytes(Collection<Allocated> objects, Predicate<Sample> wanted) {
        return objects.stream()
                .filter(object -> wanted.test(object.sample()))
                .mapToLong(Allocated::bytes)
                .sum();
    }
}
