package quiver.harness.profile;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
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

    record MethodBytes(String name, long bytes) {}

    /** Largest first, as are the survivors. */
    final List<Weighed> allocations;

    final List<Weighed> survivors;

    /** False if the file would not have shown an allocation. */
    final boolean areKnown;

    final AllocatedTotal total;

    private final FrameIndex frameIndex;

    Sites(
            Events events,
            FrameIndex frameIndex,
            Map<Part, Timing> timings,
            Heap heap,
            LongPredicate threads,
            Omissions leftOut) {
        this.frameIndex = frameIndex;
        areKnown = AllocationSamples.areRecorded(events);
        AllocationSamples samples = new AllocationSamples(events, leftOut);
        total = samples.total;
        List<Allocated> objects = samples.picked;
        // A sample that was all its thread's past is of use only to place the bytes that a system measured.
        objects.removeIf(object -> object.bytes() == 0 && !timings.containsKey(frameIndex.partOf(object.sample())));
        Map<Part, Double> sampledByPart = new HashMap<>();
        weigh(objects, thread -> true).forEach((site, bytes) -> sampledByPart.merge(site.part, bytes, Double::sum));
        Map<Site, Double> sampled = weigh(objects, threads);
        // Samples only apportion a system's bytes, since its total is known exactly.
        sampled.replaceAll((site, bytes) -> {
            Timing timing = timings.get(site.part);
            return timing == null ? bytes : timing.bytes() * bytes / sampledByPart.getOrDefault(site.part, bytes);
        });
        allocations = ranked(sampled);
        survivors = ranked(weigh(heap.survivors, threads));

        long unsampled = timings.entrySet().stream()
                .filter(part -> !sampledByPart.containsKey(part.getKey()))
                .mapToLong(part -> part.getValue().bytes())
                .sum();
        leftOut.add(
                "unsampledSystems",
                unsampled,
                "Left out of the allocation sites: " + Figures.bytes(unsampled)
                        + " that frames allocated in systems where no allocation was sampled.");
        long filtered = objects.stream()
                .filter(object -> !threads.test(object.sample().thread()))
                .mapToLong(Allocated::bytes)
                .sum();
        leftOut.add(
                "filteredBytes",
                filtered,
                "Left out of the allocation sites: " + Figures.bytes(filtered)
                        + " of threads that --thread does not match.");
    }

    long bytes() {
        return Math.round(allocations.stream().mapToDouble(Weighed::weight).sum());
    }

    /** Largest first. */
    List<MethodBytes> byMethod() {
        Map<String, Double> bytes = new HashMap<>();
        allocations.forEach(found -> bytes.merge(found.site.method, found.weight, Double::sum));
        return bytes.entrySet().stream()
                .map(method -> new MethodBytes(method.getKey(), Math.round(method.getValue())))
                .sorted(Comparator.comparingLong(MethodBytes::bytes).reversed().thenComparing(MethodBytes::name))
                .toList();
    }

    private Map<Site, Double> weigh(List<Allocated> objects, LongPredicate threads) {
        Map<Site, Double> weights = new HashMap<>();
        for (Allocated object : objects) {
            Sample sample = object.sample();
            if (threads.test(sample.thread())) {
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
