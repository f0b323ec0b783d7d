package quiver.harness.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import quiver.harness.stacks.Methods;

/**
 * Picks and weighs the samples of threads in native code. Those threads are working, as in OpenGL, or idle, as in
 * waiting on a socket. JFR samples just one of them a period, in turn, so each idle thread thins out the others' samples.
 */
final class NativeSamples {
    private static final Pattern PERIOD = Pattern.compile("(\\d{1,12})\\s*(ns|us|ms|s)");
    private static final Map<String, Double> NANOS_IN = Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9);
    private static final double USUAL_PERIOD_NANOS = 20e6;

    /** Long enough for every idle thread to have its turn. */
    private static final int PERIODS_IN_A_WINDOW = 200;

    /** Fewer Java samples say too little about their rate. */
    private static final int ENOUGH_FOR_A_RATE = 50;

    private static final double LEAST_WEIGHT = 0.25;

    private final FrameIndex frameIndex;
    private final Map<Part, Double> timedWeights = new HashMap<>();
    private final double period;
    private final double javaPeriod;
    private final Map<Long, Set<Long>> idleThreadsByWindow = new HashMap<>();
    private final Map<Long, Spans> justBeforeJava = new HashMap<>();
    private final List<Sample> working = new ArrayList<>();

    NativeSamples(Events events, FrameIndex frameIndex, Map<Part, Timing> timings) {
        this.frameIndex = frameIndex;
        period = periodOf(events, events.nativeSampleType, USUAL_PERIOD_NANOS);
        javaPeriod = periodOf(events, events.javaSampleType, period);
        for (Sample sample : events.nativeSamples) {
            if (isWorking(sample)) {
                working.add(sample);
            } else {
                idleThreadsByWindow
                        .computeIfAbsent(window(sample), window -> new HashSet<>())
                        .add(sample.thread());
            }
        }
        if (!working.isEmpty()) {
            weighByTime(events.javaSamples, timings);
            long reach = Math.round(1.5 * javaPeriod);
            events.javaSamples.stream()
                    .collect(Collectors.groupingBy(
                            Sample::thread,
                            Collectors.mapping(
                                    sample -> new Span(sample.time() - reach, sample.time()), Collectors.toList())))
                    .forEach((thread, spans) -> justBeforeJava.put(thread, new Spans(spans)));
        }
    }

    List<Sample> working() {
        return working;
    }

    /**
     * How many Java samples this one is worth. Where no timing tells, it stands for the idle threads' turns, and for one
     * more unless the thread was back in Java for the next period, when it missed nothing.
     */
    double weight(Sample sample) {
        Set<Long> idle = idleThreadsByWindow.getOrDefault(window(sample), Set.of());
        int others = idle.size() - (idle.contains(sample.thread()) ? 1 : 0);
        Double timed = timedWeights.get(frameIndex.partOf(sample));
        if (timed != null) {
            return Math.max(LEAST_WEIGHT, Math.min(timed, (others + 1) * period / javaPeriod));
        }
        boolean backInJava =
                justBeforeJava.getOrDefault(sample.thread(), Spans.NONE).contains(sample.time());
        return Math.max(1, backInJava ? others : others + 1) * period / javaPeriod;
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

    /** In a frame even a wait is a cost. Elsewhere the JDK's native methods are nearly all waits, except zip's. */
    private boolean isWorking(Sample sample) {
        if (frameIndex.isInAFrame(sample)) {
            return true;
        }
        if (Methods.isOfTheJdk(sample.leaf())) {
            return sample.leaf().startsWith("java.util.zip.");
        }
        List<String> stack = sample.stack();
        return stack.subList(Math.max(0, stack.size() - 2), stack.size()).stream()
                .map(method -> method.substring(method.lastIndexOf('.') + 1))
                .noneMatch(name -> name.contains("Wait") || name.contains("wait"));
    }

    private long window(Sample sample) {
        return sample.time() / Math.round(PERIODS_IN_A_WINDOW * period);
    }

    private static double periodOf(Events events, long type, double otherwise) {
        Matcher setting = PERIOD.matcher(String.valueOf(events.periodsByEventType.get(type)));
        return setting.matches()
                ? Math.max(1e6, Long.parseLong(setting.group(1)) * NANOS_IN.getOrDefault(setting.group(2), 1.0))
                : otherwise;
    }
}
