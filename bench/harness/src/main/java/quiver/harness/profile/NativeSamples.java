package quiver.harness.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Sorts and weighs the samples of threads in native code. Those threads are working, as in OpenGL or reading a file, or
 * waiting, as on a socket. JFR samples just one of them a period, in turn, so each thins out the others' samples.
 */
final class NativeSamples {
    /** Long enough for every thread to have its turn. */
    private static final int PERIODS_IN_A_WINDOW = 200;

    /** Fewer Java samples say too little about their rate. */
    private static final int ENOUGH_FOR_A_RATE = 50;

    private static final double LEAST_WEIGHT = 0.25;

    /** The samples of one stretch of time. */
    private static final class Window {
        final Map<Long, Integer> byThread = new HashMap<>();
        int total;
        int most;
        boolean anyWaits;

        void add(long thread, boolean waits) {
            most = Math.max(most, byThread.merge(thread, 1, Integer::sum));
            total++;
            anyWaits |= waits;
        }

        /**
         * How many other threads were in native code, on average. Their counts give their times there in proportion. The
         * most sampled was always there if it waits, and otherwise the periods without a sample tell how often.
         */
        double others(long thread, double periods) {
            double idle = Math.max(0, 1 - total / periods);
            double timeOfTheMost = anyWaits ? 1 : 1 - Math.pow(idle, (double) most / total);
            return timeOfTheMost * (total - byThread.getOrDefault(thread, 0)) / most;
        }
    }

    final List<Sample> working = new ArrayList<>();
    final List<Sample> waiting = new ArrayList<>();

    private final FrameIndex frameIndex;
    private final Span whole;
    private final LongToDoubleFunction period;
    private final LongToDoubleFunction javaPeriod;
    private final Map<Part, Double> timedWeights = new HashMap<>();
    private final Map<Span, Window> windows = new HashMap<>();
    private Map<Long, Spans> justBeforeJava = Map.of();

    NativeSamples(Events events, FrameIndex frameIndex, Map<Part, Timing> timings) {
        this.frameIndex = frameIndex;
        whole = events.whole();
        period = events.settings.period("jdk.NativeMethodSample");
        javaPeriod = events.settings.period("jdk.ExecutionSample");
        NativeCalls calls = new NativeCalls(events);
        for (Sample sample : events.nativeSamples) {
            // In a frame even a wait is a cost.
            boolean waits = !frameIndex.isInAFrame(sample) && calls.isWaiting(sample);
            (waits ? waiting : working).add(sample);
            windows.computeIfAbsent(windowOf(sample), added -> new Window()).add(sample.thread(), waits);
        }
        if (!working.isEmpty()) {
            weighByTime(events.javaSamples, timings);
            justBeforeJava = Spans.byThread(
                    events.javaSamples.stream(),
                    Sample::thread,
                    sample -> new Span(
                            sample.time() - Math.round(1.5 * javaPeriod.applyAsDouble(sample.time())), sample.time()));
        }
    }

    /**
     * The time that a working sample stands for. Where no timing tells, that is the other threads' turns, and one more
     * unless the thread was back in Java for the next period, when it missed nothing.
     */
    double nanos(Sample sample) {
        double turn = period.applyAsDouble(sample.time());
        Span window = windowOf(sample);
        double recorded = (double) (Math.min(window.end(), whole.end()) - window.start());
        double others =
                Objects.requireNonNull(windows.get(window)).others(sample.thread(), Math.max(1, recorded / turn));
        Double timed = timedWeights.get(frameIndex.partOf(sample));
        if (timed != null) {
            double javaTurn = javaPeriod.applyAsDouble(sample.time());
            return Math.max(LEAST_WEIGHT * javaTurn, Math.min(timed * javaTurn, (others + 1) * turn));
        }
        boolean backInJava =
                justBeforeJava.getOrDefault(sample.thread(), Spans.NONE).contains(sample.time());
        return Math.max(1, backInJava ? others : others + 1) * turn;
    }

    /**
     * JFR also loses many Java samples, and no native ones. Systems that stay in Java show how many samples a stretch of
     * time yields, so the native samples of the other systems can stand for just the time that is left over.
     */
    private void weighByTime(List<Sample> javaSamples, Map<Part, Timing> timings) {
        Map<Part, Long> inJava =
                javaSamples.stream().collect(Collectors.groupingBy(frameIndex::partOf, Collectors.counting()));
        Map<Part, Long> inNative =
                working.stream().collect(Collectors.groupingBy(frameIndex::partOf, Collectors.counting()));
        double samples = 0;
        double time = 0;
        for (Map.Entry<Part, Timing> part : timings.entrySet()) {
            long count = inJava.getOrDefault(part.getKey(), 0L);
            boolean staysInJava = ENOUGH_FOR_A_RATE * inNative.getOrDefault(part.getKey(), 0L) <= count;
            if (staysInJava) {
                samples += (double) count;
                time += part.getValue().mean();
            }
        }
        if (samples >= ENOUGH_FOR_A_RATE) {
            double rate = samples / time;
            inNative.forEach((part, count) -> {
                Timing timing = timings.get(part);
                if (timing != null) {
                    timedWeights.put(
                            part, (rate * timing.mean() - (double) inJava.getOrDefault(part, 0L)) / (double) count);
                }
            });
        }
    }

    private Span windowOf(Sample sample) {
        long length = Math.round(PERIODS_IN_A_WINDOW * period.applyAsDouble(sample.time()));
        long start = sample.time() - Math.floorMod(sample.time() - whole.start(), length);
        return new Span(start, start + length);
    }
}
