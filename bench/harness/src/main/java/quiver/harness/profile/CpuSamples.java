package quiver.harness.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Picks the samples that stand for the program's CPU time, and accounts for every other sample in the file. */
final class CpuSamples {
    private static final int WAITS_NAMED = 3;

    private CpuSamples() {}

    /** In order of time. */
    static List<CpuSample> pick(
            Events events, FrameIndex frameIndex, Map<Part, Timing> timings, LongPredicate threads, Omissions leftOut) {
        leftOut.add(
                "sleepingSamples",
                events.sleepingSamples,
                "Left out of the CPU: " + Figures.count(events.sleepingSamples, "wall-clock sample")
                        + " of sleeping threads.");
        List<CpuSample> picked = weighed(events, frameIndex, timings, leftOut);

        Spans heapChecks = new Spans(events.heapChecks);
        int recorder = remove(
                picked,
                sample -> heapChecks.contains(sample.time()) || (sample.isJfrsOwn() && !frameIndex.isInAFrame(sample)));
        leftOut.add(
                "recorderSamples",
                recorder,
                "Left out of the CPU: " + Figures.count(recorder, "sample") + " of the recorder's own work.");
        int filtered = remove(picked, sample -> !threads.test(sample.thread()));
        leftOut.add(
                "filteredSamples",
                filtered,
                "Left out of the CPU: " + Figures.count(filtered, "sample")
                        + " of threads that --thread does not match.");
        picked.sort(Comparator.comparingLong(each -> each.sample().time()));
        return picked;
    }

    private static List<CpuSample> weighed(
            Events events, FrameIndex frameIndex, Map<Part, Timing> timings, Omissions leftOut) {
        LongToDoubleFunction period = events.settings.period("jdk.ExecutionSample");
        List<CpuSample> weighed = new ArrayList<>();
        for (CpuSample timed : events.cpuTimeSamples) {
            Sample sample = timed.sample();
            weighed.add(timed.nanos() > 0 ? timed : new CpuSample(sample, period.applyAsDouble(sample.time())));
        }
        Predicate<Sample> replaced = events.inChunksOf(events.cpuTimeSamples, CpuSample::sample);
        events.javaSamples.stream()
                .filter(replaced.negate())
                .forEach(sample -> weighed.add(new CpuSample(sample, period.applyAsDouble(sample.time()))));
        NativeSamples natives = new NativeSamples(events, frameIndex, timings);
        natives.working.stream()
                .filter(replaced.negate())
                .forEach(sample -> weighed.add(new CpuSample(sample, natives.nanos(sample))));

        long twice = events.javaSamples.stream().filter(replaced).count()
                + events.nativeSamples.stream().filter(replaced).count();
        leftOut.add(
                "replacedSamples",
                twice,
                "Left out of the CPU: " + Figures.count(twice, "sample")
                        + " by the wall clock, since samples by CPU time cover the same period.");
        addWaits(natives.waiting.stream().filter(replaced.negate()).toList(), leftOut);
        return weighed;
    }

    private static void addWaits(List<Sample> waiting, Omissions leftOut) {
        String chiefly =
                waiting.stream().collect(Collectors.groupingBy(Sample::leaf, Collectors.counting())).entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue()
                                .reversed()
                                .thenComparing(Map.Entry.comparingByKey()))
                        .limit(WAITS_NAMED)
                        .map(leaf -> Figures.withoutPackage(leaf.getKey()) + " (" + leaf.getValue() + ")")
                        .collect(Collectors.joining(", "));
        leftOut.add(
                "waitingSamples",
                waiting.size(),
                "Left out of the CPU: " + Figures.count(waiting.size(), "sample")
                        + " of threads that seem to wait in native code, chiefly in " + chiefly
                        + ". JDK 25's jdk.CPUTimeSample measures what such calls cost.");
    }

    private static int remove(List<CpuSample> samples, Predicate<Sample> unwanted) {
        int before = samples.size();
        samples.removeIf(each -> unwanted.test(each.sample()));
        return before - samples.size();
    }
}
