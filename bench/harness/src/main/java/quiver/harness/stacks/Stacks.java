package quiver.harness.stacks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;
import quiver.harness.fork.Job;

/**
 * How one operation's cost divides over call stacks. Reading streams the recording, and keeps each distinct stack.
 *
 * @param costs by stack, each listed from the benchmark's method to the leaf
 */
public record Stacks(Map<List<String>, Double> costs, int samples) {
    /** What is being divided. */
    public enum Resource {
        TIME,
        ALLOCATION
    }

    /** Divides a measured cost per operation in the proportions that a recording of a JMH fork shows. */
    public static Stacks read(Path recording, Resource resource, double costPerOperation) throws IOException {
        Map<List<String>, Double> weights = new HashMap<>();
        Set<Long> allocators = new HashSet<>();
        int samples = 0;
        try (RecordingFile events = new RecordingFile(recording)) {
            while (events.hasMoreEvents()) {
                RecordedEvent event = events.readEvent();
                if (event.getStackTrace() == null || event.hasField("weight") != (resource == Resource.ALLOCATION)) {
                    continue;
                }
                // A thread's first allocation sample is credited with all that it allocated in the warm-up.
                boolean hasBacklog = resource == Resource.ALLOCATION
                        && event.getThread() != null
                        && allocators.add(event.getThread().getId());
                List<String> stack = benchmarkFrames(event);
                if (!stack.isEmpty()) {
                    weights.merge(stack, hasBacklog ? 1 : weight(event), Double::sum);
                    samples++;
                }
            }
        }
        double total =
                weights.values().stream().mapToDouble(Double::doubleValue).sum();
        weights.replaceAll((stack, weight) -> total == 0 ? 0 : weight / total * costPerOperation);
        return new Stacks(Map.copyOf(weights), samples);
    }

    double total() {
        return costs.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    /** Each stack's cost goes to its innermost method outside the JDK. */
    Map<String, Double> byMethod() {
        Map<String, Double> methods = new HashMap<>();
        costs.forEach((stack, cost) -> methods.merge(Methods.innermostOwn(stack), cost, Double::sum));
        return methods;
    }

    private static double weight(RecordedEvent event) {
        if (event.hasField("weight")) {
            return event.getLong("weight");
        }
        return (event.getDuration().isZero() ? Job.SAMPLE_PERIOD : event.getDuration()).toNanos();
    }

    /** The frames inside JMH's measuring loop, or all of them for a busy thread of the benchmark's own. */
    private static List<String> benchmarkFrames(RecordedEvent event) {
        Deque<String> stack = new ArrayDeque<>();
        for (RecordedFrame frame : event.getStackTrace().getFrames()) {
            if (frame.getMethod().isHidden()) {
                continue;
            }
            String method = Methods.nameOf(frame.getMethod());
            // Fixtures are not in the judged cost, so they get no share of it.
            if (frame.getMethod().getName().startsWith(Job.DETOUR_PREFIX)) {
                return List.of();
            }
            if (method.endsWith("_jmhStub")) {
                return stack.isEmpty() ? List.of("JMH's loop") : List.copyOf(stack);
            }
            stack.addFirst(method);
        }
        boolean busy =
                event.hasField("weight") || event.getEventType().getName().equals("jdk.ExecutionSample");
        boolean harness = stack.stream()
                .anyMatch(method -> method.startsWith("org.openjdk.jmh.") || method.startsWith("jdk.jfr."));
        return busy && !harness ? List.copyOf(stack) : List.of();
    }
}
