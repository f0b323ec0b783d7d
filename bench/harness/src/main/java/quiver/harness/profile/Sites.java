package quiver.harness.profile;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import quiver.harness.profile.Events.Allocated;
import quiver.harness.stacks.Methods;

/** Where objects were allocated, and where those that were still alive at the end had been. */
final class Sites {
    private static final Map<String, String> PRIMITIVES = Map.of(
            "Z", "boolean", "B", "byte", "C", "char", "S", "short", "I", "int", "J", "long", "F", "float", "D",
            "double");

    /** A method that allocates a class, on behalf of a part. */
    record Site(Part part, String method, String type) {}

    /** Bytes for allocations, and a count of sampled objects for survivors. */
    record Weighed(Site site, double weight) {}

    /** Largest first, as are the survivors. */
    final List<Weighed> allocations;

    final List<Weighed> survivors;

    Sites(Events events, FrameIndex frameIndex, Map<Part, Timing> timings, Heap heap) {
        List<Allocated> objects = events.unthrottledAllocations.isEmpty()
                ? withoutBacklog(events.allocations)
                : events.unthrottledAllocations;
        Map<Site, Double> sampled = weigh(objects, frameIndex);
        Map<Part, Double> sampledByPart = new HashMap<>();
        sampled.forEach((site, bytes) -> sampledByPart.merge(site.part, bytes, Double::sum));
        // Samples only apportion a system's bytes, since its total is known exactly.
        sampled.replaceAll((site, bytes) -> {
            Timing timing = timings.get(site.part);
            return timing == null ? bytes : timing.bytes() * bytes / sampledByPart.getOrDefault(site.part, bytes);
        });
        allocations = ranked(sampled);
        survivors = ranked(weigh(heap.survivors, frameIndex));
    }

    /** A thread's first sample is credited with all that the thread allocated before the recording. */
    private static List<Allocated> withoutBacklog(List<Allocated> objects) {
        Map<Long, Long> firstTimes = objects.stream()
                .map(Allocated::sample)
                .collect(Collectors.toMap(Sample::thread, Sample::time, Math::min));
        return objects.stream()
                .map(object -> firstTimes.getOrDefault(object.sample().thread(), 0L)
                                == object.sample().time()
                        ? new Allocated(object.sample(), object.type(), 1)
                        : object)
                .toList();
    }

    private static Map<Site, Double> weigh(List<Allocated> objects, FrameIndex frameIndex) {
        Map<Site, Double> weights = new HashMap<>();
        for (Allocated object : objects) {
            Sample sample = object.sample();
            if (!Cpu.isJfrsOwn(sample)) {
                Site site = new Site(frameIndex.partOf(sample), Methods.innermostOwn(sample.stack()), object.type());
                weights.merge(site, (double) Math.max(1, object.bytes()), Double::sum);
            }
        }
        return weights;
    }

    private static List<Weighed> ranked(Map<Site, Double> weights) {
        return weights.entrySet().stream()
                .filter(entry -> entry.getValue() > 0)
                .map(entry -> new Weighed(
                        new Site(entry.getKey().part, entry.getKey().method, asInSource(entry.getKey().type)),
                        entry.getValue()))
                .sorted(Comparator.comparingDouble(Weighed::weight)
                        .reversed()
                        .thenComparing(found -> found.site.toString()))
                .toList();
    }

    /** The JVM writes byte[] as [B, and String[] as [Ljava.lang.String;. */
    private static String asInSource(String type) {
        int dimensions = type.lastIndexOf('[') + 1;
        String element = type.substring(dimensions);
        return dimensions == 0
                ? type
                : PRIMITIVES.getOrDefault(element, element.replaceAll("^L|;$", "")) + "[]".repeat(dimensions);
    }
}
