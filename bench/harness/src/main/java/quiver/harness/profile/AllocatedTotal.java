package quiver.harness.profile;

import java.util.Comparator;
import java.util.List;

/**
 * What a recording proves of the bytes that the whole JVM allocated. No event has the true total once a thread has ended.
 *
 * @param atLeast in objects, by the samples or the threads' counters
 * @param inBuffers also the ends of buffers that threads never used. After the last collection only samples show them.
 */
record AllocatedTotal(long atLeast, long inBuffers) {
    /** The samples normally miss the last buffer or two of each thread. */
    private static final double USUAL_GAP = 0.1;

    private static final long USUAL_GAP_BYTES = 8 << 20;

    /** @param doubtful those of the sampled bytes that may never have been used */
    static AllocatedTotal of(Events events, long sampled, long doubtful) {
        long counted = events.threads.countedBytes();
        return new AllocatedTotal(
                Math.max(counted, sampled - doubtful),
                Math.max(Math.max(counted, sampled), heapIntake(events.heapSizes)));
    }

    boolean isVague() {
        return isFarAbove(atLeast);
    }

    boolean isFarAbove(long bytes) {
        return inBuffers - bytes > Math.max(USUAL_GAP_BYTES, USUAL_GAP * (double) inBuffers);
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
}
