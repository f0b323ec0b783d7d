package quiver.harness.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import quiver.harness.profile.SlowFrames.Diagnosis;

/** What the slowest frames were doing: the stacks that were sampled in each, and those in which its thread waited. */
final class FrameStacks {
    private static final String RUNNING = "Running";

    /**
     * One stack, from its system to its leaf.
     *
     * @param count of samples, or of waits
     */
    record Seen(String doing, String system, List<String> stack, int count, double nanos) {}

    private record Key(String doing, String system, List<String> stack) {}

    private final FrameIndex frameIndex;
    private final Map<Frame, Map<Key, Seen>> byFrame = new HashMap<>();

    FrameStacks(Profile profile, List<Diagnosis> frames) {
        frameIndex = profile.frameIndex;
        frames.forEach(slow -> byFrame.put(slow.frame(), new LinkedHashMap<>()));
        profile.samples.forEach(each -> add(each.sample(), RUNNING, each.nanos()));
        for (Wait wait : profile.waits) {
            String doing = wait.kind().words + (wait.on().isEmpty() ? "" : " on " + wait.subject());
            add(wait.sample(), doing, (double) wait.span().nanos());
        }
    }

    /** With the most time first. */
    List<Seen> of(Frame frame) {
        List<Seen> seen = new ArrayList<>(byFrame.getOrDefault(frame, Map.of()).values());
        seen.sort(Comparator.comparingDouble(Seen::nanos).reversed());
        return seen;
    }

    static String amount(Seen seen) {
        return seen.doing.equals(RUNNING) ? Figures.count(seen.count, "sample") : Figures.time(seen.nanos);
    }

    private void add(Sample sample, String doing, double nanos) {
        Map<Key, Seen> stacks = byFrame.get(frameIndex.frameOf(sample));
        if (stacks != null) {
            Key key = new Key(doing, frameIndex.partOf(sample).name(), frameIndex.insideSystem(sample.stack()));
            stacks.merge(
                    key,
                    new Seen(doing, key.system, key.stack, 1, nanos),
                    (old, more) -> new Seen(doing, key.system, key.stack, old.count + 1, old.nanos + nanos));
        }
    }
}
