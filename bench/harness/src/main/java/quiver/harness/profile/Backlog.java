package quiver.harness.profile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import quiver.harness.profile.Events.Allocated;

/**
 * Takes out of the allocation samples what was allocated before the recording. A sample weighs all that its thread has
 * allocated since its previous one, so the first sample of an old thread carries that thread's past, while that of a new
 * thread is sound. A virtual thread's sample weighs what its carrier allocated, and does not name the carrier.
 */
final class Backlog {
    /** The part of a recording in which a busy old thread is sure to be sampled. */
    private static final int EARLY_PART = 20;

    private static final int TIMES_THE_USUAL = 10;

    /** A counter runs ahead of the samples by the part of a buffer that is in use. */
    private static final double COUNTER_SLACK = 0.95;

    private final Events events;
    private final Threads threads;
    private final List<Allocated> objects;
    private final BitSet firsts = new BitSet();
    private final long earlyEnd;
    private final long usualBytes;

    private Backlog(Events events) {
        this.events = events;
        threads = events.threads;
        objects = new ArrayList<>(events.allocations);
        objects.sort(Comparator.comparingLong(object -> object.sample().time()));
        Set<Long> seen = new HashSet<>();
        for (int i = 0; i < objects.size(); i++) {
            firsts.set(i, !isVirtual(i) && seen.add(threadAt(i)));
        }
        earlyEnd = events.whole().start() + events.whole().nanos() / EARLY_PART;
        usualBytes = Math.round(percentile(i -> !firsts.get(i), 50));
    }

    /** The throttled samples, each with only the bytes that fall within the recording. */
    static List<Allocated> remove(Events events) {
        Backlog backlog = new Backlog(events);
        backlog.trimPlatformThreads();
        backlog.trimCarriers();
        return backlog.objects;
    }

    /** Whether nothing in the file tells old threads from new ones. */
    static boolean isGuessed(Events events) {
        return !events.records("jdk.ThreadStart", "jdk.ThreadAllocationStatistics");
    }

    private void trimPlatformThreads() {
        // Threads are numbered as they are made, so those after the newest that is seen early are probably new.
        long newestEarly = firsts.stream()
                .filter(i -> timeAt(i) <= earlyEnd)
                .mapToLong(this::threadAt)
                .max()
                .orElse(Long.MAX_VALUE);
        boolean startsAreKnown = events.records("jdk.ThreadStart");
        boolean counted = threads.wereCountedBy(earlyEnd);
        firsts.stream().forEach(i -> {
            long thread = threadAt(i);
            OptionalLong before = threads.bytesAtStart(thread);
            // With -XX:StartFlightRecording the main thread's start is recorded, though it has run for a while.
            boolean old = (counted && before.isPresent())
                    || (startsAreKnown ? !threads.wasSeenToStart(thread) : !counted && thread <= newestEarly);
            if (old) {
                trim(i, before.orElse(Long.MAX_VALUE));
            }
        });
    }

    /** Each old carrier's past is in the earliest sample that is as heavy as its counter, or far heavier than others. */
    private void trimCarriers() {
        int[] virtual =
                IntStream.range(0, objects.size()).filter(this::isVirtual).toArray();
        double outlier = TIMES_THE_USUAL * percentile(this::isVirtual, 90);
        if (!events.records("jdk.ThreadAllocationStatistics")) {
            IntStream.of(virtual)
                    .filter(i -> timeAt(i) <= earlyEnd && objects.get(i).bytes() > outlier)
                    .forEach(i -> trim(i, Long.MAX_VALUE));
        }
        for (long before : threads.carriersBytesAtStart()) {
            IntStream.of(virtual)
                    .filter(i -> !firsts.get(i)
                            && objects.get(i).bytes() >= Math.min(COUNTER_SLACK * (double) before, outlier))
                    .findFirst()
                    .ifPresent(i -> {
                        firsts.set(i);
                        trim(i, before);
                    });
        }
    }

    /** A sample that is lighter than its thread's past follows one in an earlier recording, and gets a usual weight. */
    private void trim(int index, long bytesBefore) {
        Allocated object = objects.get(index);
        long bytes = Math.max(object.bytes() - bytesBefore, Math.min(object.bytes(), usualBytes));
        objects.set(index, new Allocated(object.sample(), object.type(), bytes));
    }

    private double percentile(IntPredicate wanted, double percent) {
        return Timing.percentile(
                IntStream.range(0, objects.size())
                        .filter(wanted)
                        .mapToDouble(i -> (double) objects.get(i).bytes())
                        .toArray(),
                percent);
    }

    private boolean isVirtual(int index) {
        return threads.isVirtual(threadAt(index));
    }

    private long threadAt(int index) {
        return objects.get(index).sample().thread();
    }

    private long timeAt(int index) {
        return objects.get(index).sample().time();
    }
}
