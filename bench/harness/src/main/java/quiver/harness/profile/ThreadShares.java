package quiver.harness.profile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Divides the CPU samples by thread, or by pool where the threads are too many to choose from. */
final class ThreadShares {
    static final int MOST_CHOICES = 12;

    /** Largest first. */
    final List<Share> shares;

    private final Profile profile;
    private final Map<String, List<CpuSample>> samples;

    ThreadShares(Profile profile) {
        this.profile = profile;
        Map<String, List<CpuSample>> byName = group(profile.threads::name);
        samples = byName.size() <= MOST_CHOICES ? byName : group(profile.threads::poolName);
        Map<String, Double> nanos = new HashMap<>();
        samples.forEach((name, own) ->
                nanos.put(name, own.stream().mapToDouble(CpuSample::nanos).sum()));
        shares = profile.cpu.ranked(nanos);
    }

    Cpu cpuOf(Share thread) {
        return new Cpu(samples.getOrDefault(thread.name(), List.of()), profile.frameIndex);
    }

    private Map<String, List<CpuSample>> group(Function<Long, String> nameOf) {
        Map<Long, String> names = new HashMap<>();
        return profile.samples.stream()
                .collect(Collectors.groupingBy(
                        each -> names.computeIfAbsent(each.sample().thread(), nameOf)));
    }
}
