package quiver.harness.profile;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.stat.interval.BinomialProportion;
import org.hipparchus.stat.interval.ConfidenceInterval;

/** Where the CPU samples fell: by group, by part, by method and by stack. */
final class Cpu {
    private static final double CONFIDENCE = 0.95;

    // The flame graph colours a frame by its suffix.
    private static final String JAVA_COLOUR = "_[j]";
    private static final String ROOT_COLOUR = "_[k]";

    /** Stacks are interned, so the identity of one spares hashing all of its names for each sample. */
    private final Map<Part, IdentityHashMap<List<String>, Double>> stacksByPart = new LinkedHashMap<>();

    private final FrameIndex frameIndex;
    private final double usualWeight;
    private int samples;
    private double total;
    private double sumOfSquares;

    Cpu(List<CpuSample> picked, FrameIndex frameIndex) {
        this.frameIndex = frameIndex;
        usualWeight =
                Timing.percentile(picked.stream().mapToDouble(CpuSample::nanos).toArray(), 50);
        picked.forEach(each -> add(each.sample(), each.nanos()));
    }

    int samples() {
        return samples;
    }

    Set<Part> parts() {
        return stacksByPart.keySet();
    }

    Share shareOf(Part part) {
        return share(part.name(), weightOf(part));
    }

    List<Share> groups() {
        return ranked(parts().stream()
                .collect(Collectors.groupingBy(Part::shownGroup, Collectors.summingDouble(this::weightOf))));
    }

    /** By the method that was itself running. */
    List<Share> methods() {
        Map<String, Double> weights = new HashMap<>();
        stacksByPart
                .values()
                .forEach(stacks -> stacks.forEach(
                        (stack, weight) -> weights.merge(stack.get(stack.size() - 1), weight, Double::sum)));
        return ranked(weights);
    }

    /** The fraction of samples that have each method anywhere on their stack. */
    Map<String, Double> withCallees() {
        Map<String, Double> shares = new HashMap<>();
        stacksByPart
                .values()
                .forEach(stacks -> stacks.forEach((stack, weight) ->
                        new HashSet<>(stack).forEach(method -> shares.merge(method, weight / total, Double::sum))));
        return shares;
    }

    /**
     * For the flame graph, where a sample of the usual weight counts as 1. Where there are frames,
     * each stack stands on its group and its system.
     */
    Map<List<String>, Double> stacks() {
        Map<List<String>, Double> weights = new HashMap<>();
        stacksByPart.forEach((part, stacks) -> stacks.forEach((stack, weight) -> {
            Stream<String> roots = frameIndex.frames.isEmpty()
                    ? Stream.empty()
                    : Stream.of(part.shownGroup(), part.name()).distinct();
            Stream<String> methods =
                    frameIndex.insideSystem(stack).stream().map(method -> Figures.withoutPackage(method) + JAVA_COLOUR);
            List<String> shown = Stream.concat(roots.map(root -> root + ROOT_COLOUR), methods)
                    .toList();
            weights.merge(shown, weight / usualWeight, Double::sum);
        }));
        return weights;
    }

    private void add(Sample sample, double weight) {
        stacksByPart
                .computeIfAbsent(frameIndex.partOf(sample), part -> new IdentityHashMap<>())
                .merge(sample.stack(), weight, Double::sum);
        samples++;
        total += weight;
        sumOfSquares += weight * weight;
    }

    private double weightOf(Part part) {
        IdentityHashMap<List<String>, Double> stacks = stacksByPart.get(part);
        return stacks == null
                ? 0
                : stacks.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    /** Nanoseconds by name, as shares of all the samples, largest first. */
    List<Share> ranked(Map<String, Double> weights) {
        return weights.entrySet().stream()
                .map(entry -> share(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingDouble(Share::share).reversed().thenComparing(Share::name))
                .toList();
    }

    Share share(String name, double weight) {
        if (samples == 0) {
            return new Share(name, 0, 0, 1);
        }
        // Samples of unequal weight tell as much as this smaller number of equal ones.
        int effectiveSamples = (int) Math.max(1, Math.round(total * total / sumOfSquares));
        double share = Math.min(1, weight / total);
        ConfidenceInterval interval = BinomialProportion.getWilsonScoreInterval(effectiveSamples, share, CONFIDENCE);
        return new Share(
                name,
                share,
                Math.max(0, Math.min(share, interval.getLowerBound())),
                Math.min(1, Math.max(share, interval.getUpperBound())));
    }
}
