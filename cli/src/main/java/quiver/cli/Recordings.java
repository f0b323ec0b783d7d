package quiver.cli;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;
import quiver.budget.Breach;
import quiver.budget.Budget;
import quiver.budget.HeapUse;
import quiver.harness.profile.Profile;
import quiver.recording.GameRecording;
import quiver.stats.FrameStats;
import quiver.stats.SystemLabel;

/** Records a scenario, and checks a budget against a recording. */
final class Recordings {
    private static final int HEAP_CHECKS = 12;

    private Recordings() {}

    /** Runs the frames as fast as they go: pacing them would add only idle time, and no sample. */
    static void record(Scenario scenario, MeasureOptions measure, Path file) throws IOException {
        try (Progress progress = measure.progress()) {
            Preloader preloaded;
            // Starting JFR throws compiled code away, so the warm-up is recorded too, and then overwritten.
            try (GameRecording discarded = GameRecording.start(scenario.world(), file, 0)) {
                preloaded = Preloader.preload(scenario.world());
                scenario.run(measure.warmup, progress);
            }
            try (GameRecording kept =
                    GameRecording.start(scenario.world(), file, Math.max(1, measure.frames / HEAP_CHECKS))) {
                scenario.run(measure.frames, progress);
            } finally {
                Reference.reachabilityFence(preloaded);
            }
        }
    }

    static List<Breach> check(Budget budget, Profile profile) {
        if (profile.frames() == 0) {
            throw new IllegalArgumentException(
                    "The recording has no frame events, so a budget cannot be checked. A game emits them after FrameEvents.emit(world).");
        }
        FrameStats stats = new FrameStats(profile.systems().stream()
                .map(system -> new SystemLabel(system.name(), system.group(), system.debugOnly()))
                .toList());
        profile.forEachFrame(stats::add);
        return budget.check(stats, new HeapUse(profile.collections(), profile.heapGrowthBytes()));
    }
}
