package quiver.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import quiver.budget.Breach;
import quiver.budget.Budget;
import quiver.budget.HeapUse;
import quiver.harness.profile.Profile;
import quiver.recording.GameRecording;
import quiver.render.Canvas;
import quiver.stats.FrameStats;
import quiver.stats.SystemLabel;

/** Records a scenario, and checks a budget against a recording. */
final class Recordings {
    private static final int HEAP_CHECKS = 12;

    private Recordings() {}

    /** Runs the frames as fast as they go: pacing them would add only idle time, and no sample. */
    static void record(Trial trial, Path file) throws IOException {
        Game game = trial.game();
        if (game.isDrawn()) {
            game.world().service(Canvas.class).setWaitsOnFlush(true);
        }
        try (Progress progress = trial.progress()) {
            // Starting JFR throws compiled code away, so the warm-up is recorded too, and then overwritten.
            try (GameRecording discarded = start(game, file, 0)) {
                game.run(trial.warmup(), progress);
            }
            try (GameRecording kept = start(game, file, Math.max(1, trial.frames() / HEAP_CHECKS))) {
                game.run(trial.frames(), progress);
            }
        }
    }

    private static GameRecording start(Game game, Path file, int framesBetweenChecks) throws IOException {
        GameRecording recording = GameRecording.start(game.world(), file, framesBetweenChecks);
        game.expedition().forEachLevel(level -> recording.follow(level.world()));
        return recording;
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
        double collections = profile.knowsCollections() ? profile.collections() : Double.NaN;
        return budget.check(stats, new HeapUse(collections, profile.heapGrowthBytes()));
    }
}
