package quiver.harness.profile;

import java.util.List;
import java.util.Map;
import java.util.function.LongToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quiver.harness.stacks.Methods;

/** Tells a native call that works from one that waits. JFR calls both runnable, so this goes by what is called. */
final class NativeCalls {
    private static final Pattern WAITING_NAME = Pattern.compile("(?i)wait|sleep");

    /** The JDK's calls that block, besides those with a waiting name and those of the network. */
    private static final Pattern BLOCKING_IN_THE_JDK = Pattern.compile(
            "WatchService|\\.Console\\.|\\.(poll|force|sync|lock|park|eventLoop|runLoop|accept|readPacket)\\d?$|AWT.*Loop");

    /** A thread that is seen nowhere else for this many periods, and for a second, is blocked in its read. */
    private static final int PERIODS_OF_SILENCE = 100;

    private static final double LEAST_SILENCE_NANOS = 1e9;

    private final Span whole;
    private final LongToDoubleFunction javaPeriod;
    private final Map<Long, Spans> slowTransfers;

    /** When each thread was seen doing something other than reading a stream, in ascending order. */
    private final Map<Long, long[]> signsOfLife;

    NativeCalls(Events events) {
        whole = events.whole();
        javaPeriod = events.settings.period("jdk.ExecutionSample");
        slowTransfers = Spans.byThread(
                events.waits.stream().filter(wait -> wait.kind() == Wait.Kind.TRANSFER), Wait::thread, Wait::span);
        signsOfLife = Stream.of(
                        events.javaSamples.stream(),
                        events.nativeSamples.stream().filter(sample -> !readsAStream(sample)),
                        events.allocations.stream().map(Events.Allocated::sample))
                .flatMap(samples -> samples)
                .collect(Collectors.groupingBy(
                        Sample::thread,
                        Collectors.collectingAndThen(
                                Collectors.toList(),
                                samples -> samples.stream()
                                        .mapToLong(Sample::time)
                                        .sorted()
                                        .toArray())));
    }

    boolean isWaiting(Sample sample) {
        List<String> stack = sample.stack();
        String leaf = sample.leaf();
        // A binding such as LWJGL has a nameless native method under the one that says what it does.
        if (stack.subList(Math.max(0, stack.size() - 2), stack.size()).stream()
                .anyMatch(method -> WAITING_NAME
                        .matcher(method.substring(method.lastIndexOf('.') + 1))
                        .find())) {
            return true;
        }
        if (!Methods.isOfTheJdk(leaf)) {
            return false;
        }
        if (slowTransfers.getOrDefault(sample.thread(), Spans.NONE).contains(sample.time())
                || BLOCKING_IN_THE_JDK.matcher(leaf).find()) {
            return true;
        }
        if (leaf.startsWith("sun.nio.ch.") || leaf.startsWith("java.net.")) {
            return !leaf.contains(".write") && stack.stream().noneMatch(method -> method.contains("FileChannelImpl."));
        }
        return readsAStream(sample) && isSilent(sample);
    }

    /** The same call reads files, standard input and the output of other processes. */
    private static boolean readsAStream(Sample sample) {
        return sample.leaf().startsWith("java.io.FileInputStream.read");
    }

    private boolean isSilent(Sample sample) {
        long[] times = signsOfLife.get(sample.thread());
        if (times == null) {
            return true;
        }
        int before = Spans.floorIndex(times, sample.time());
        long silence = (before + 1 < times.length ? times[before + 1] : whole.end())
                - (before < 0 ? whole.start() : times[before]);
        return silence > Math.max(LEAST_SILENCE_NANOS, PERIODS_OF_SILENCE * javaPeriod.applyAsDouble(sample.time()));
    }
}
