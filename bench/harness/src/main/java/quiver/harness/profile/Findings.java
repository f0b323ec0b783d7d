package quiver.harness.profile;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quiver.harness.profile.Sites.Site;
import quiver.harness.profile.Sites.Weighed;
import quiver.harness.profile.SlowFrames.Cause;
import quiver.harness.profile.SlowFrames.Diagnosis;

/** Decides what in a profile needs attention. What the JVM or the machine does by itself raises nothing. */
final class Findings {
    /** The JVM allocates on the game's thread too, but only a little, and once for each class. */
    private static final int MOST_ONE_OFF_FRAMES = 5;

    private static final long MOST_ONE_OFF_BYTES = 256 << 10;

    private record Blame(Cause cause, String system) {}

    private final Profile profile;

    Findings(Profile profile) {
        this.profile = profile;
    }

    List<Finding> all() {
        return Stream.of(slow(), garbage(), leak(), debug())
                .flatMap(Function.identity())
                .toList();
    }

    private Stream<Finding> slow() {
        return profile.slowFrames.late().stream()
                .filter(late -> late.cause() != Cause.PREEMPTION)
                .collect(Collectors.groupingBy(
                        late -> new Blame(
                                late.cause(),
                                late.cause() == Cause.COLLECTION
                                        ? ""
                                        : late.part().name()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .entrySet()
                .stream()
                .sorted(Comparator.comparingInt(blamed -> -blamed.getValue().size()))
                .map(blamed -> slow(blamed.getKey(), blamed.getValue()));
    }

    private static Finding slow(Blame blame, List<Diagnosis> frames) {
        Diagnosis worst = Collections.max(
                frames, Comparator.comparingLong(late -> late.frame().nanos()));
        String who = blame.system.isEmpty() ? "Garbage collection" : blame.system;
        String how = blame.system.isEmpty()
                ? ""
                : ", of which " + who + " spent " + Figures.time(worst.partNanos()) + " " + blame.cause.words;
        return new Finding(
                "slow",
                blame.system,
                who + " made " + Figures.count(frames.size(), "frame") + " late. Frame " + worst.frame().number
                        + " took " + Figures.time(worst.frame().nanos()) + how + ".");
    }

    private Stream<Finding> garbage() {
        return allocators()
                .filter(part -> timing(part).allocatingFrames() > MOST_ONE_OFF_FRAMES
                        || timing(part).bytes() > MOST_ONE_OFF_BYTES)
                .map(part -> new Finding(
                        "garbage",
                        part.name(),
                        part.name() + " allocated " + Figures.bytes(timing(part).bytes()) + " in "
                                + Figures.count(timing(part).allocatingFrames(), "frame")
                                + chiefly(part) + "."));
    }

    private Stream<Finding> leak() {
        Heap heap = profile.heap;
        if (heap.verdict != Heap.Verdict.LEAK && heap.verdict != Heap.Verdict.RISING) {
            return Stream.empty();
        }
        String growth = heap.exact
                ? "The live heap keeps growing, by " + Figures.bytes(heap.growthBytes()) + " in all."
                : "The heap after collections keeps growing, which may be a leak.";
        Optional<Site> kept = profile.sites.survivors.stream()
                .map(Weighed::site)
                .filter(site -> profile.timings.containsKey(site.part())
                        ? couldAccountForGrowth(site.part())
                        : isLargeSource(site.part()))
                .findFirst();
        if (kept.isPresent()) {
            Site site = kept.get();
            String system =
                    site.part().equals(Part.NO_SYSTEM) ? "" : site.part().name();
            String source = system.isEmpty() ? "" : ", from " + system;
            return Stream.of(new Finding(
                    "leak", system, growth + " What stays alive is chiefly " + describe(site) + source + "."));
        }
        List<String> suspects =
                allocators().filter(this::couldAccountForGrowth).map(Part::name).toList();
        String hint = suspects.isEmpty()
                ? ""
                : " Only " + String.join(" and ", suspects) + " allocated enough to cause that.";
        return Stream.of(new Finding("leak", suspects.size() == 1 ? suspects.get(0) : "", growth + hint));
    }

    private Stream<Finding> debug() {
        return profile.timings.keySet().stream()
                .filter(Part::debugOnly)
                .map(part -> new Finding(
                        "debug",
                        part.name(),
                        part.name() + " is debug-only, and took " + Figures.percent(profile.timeShare(part))
                                + " of the frames' time."));
    }

    private boolean couldAccountForGrowth(Part part) {
        return timing(part).bytes() >= profile.heap.growthBytes() / 4;
    }

    /** Outside the frames only the samples tell how much was allocated. */
    private boolean isLargeSource(Part part) {
        return profile.sites.allocations.stream()
                        .filter(found -> found.site().part().equals(part))
                        .mapToDouble(Weighed::weight)
                        .sum()
                >= profile.heap.growthBytes() / 4;
    }

    private Stream<Part> allocators() {
        return profile.timings.keySet().stream()
                .sorted(Comparator.comparingLong(part -> -timing(part).bytes()));
    }

    private Timing timing(Part part) {
        return Objects.requireNonNull(profile.timings.get(part));
    }

    private static String describe(Site site) {
        return site.type() + (site.method().equals(Events.UNKNOWN) ? "" : " made in " + site.method());
    }

    private String chiefly(Part part) {
        return profile.sites.allocations.stream()
                .map(Weighed::site)
                .filter(site -> site.part().equals(part))
                .findFirst()
                .map(site -> ", chiefly " + describe(site))
                .orElse("");
    }
}
