package quiver.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.hunt.Counters;
import quiver.hunt.Hunt;
import quiver.stats.FrameStats;
import quiver.world.QuiverWorld;

@Command(
        name = "run",
        sortOptions = false,
        description =
                "Simulate the reference game without a display, as fast as it goes, and print what each system costs.")
@SuppressWarnings("NullAway.Init")
final class RunCommand implements Callable<Integer> {
    @Mixin
    WorldOptions options;

    @Option(names = "--warmup", paramLabel = "N", description = "Frames to run first. Default: ${DEFAULT-VALUE}.")
    int warmup = 600;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Frames of 1/60 s to measure. Default: ${DEFAULT-VALUE}.")
    int frames = 600;

    @Mixin
    Output output;

    @Override
    public Integer call() throws IOException {
        checkAtLeast("--creatures", options.creatures, 0);
        checkAtLeast("--warmup", warmup, 0);
        checkAtLeast("--frames", frames, 1);
        Hunt hunt = options.newGame();
        Preloader preloaded = Preloader.preload(
                Hunt.class,
                FrameStats.class,
                ManagementFactory.getThreadMXBean().getClass());
        FrameStats stats = FrameStats.record(hunt.world());
        Counters afterWarmup;
        try (Progress progress = new Progress("frames", (long) warmup + frames)) {
            simulate(hunt.world(), warmup, progress);
            stats.reset();
            afterWarmup = hunt.counters();
            simulate(hunt.world(), frames, progress);
        } finally {
            Reference.reachabilityFence(preloaded);
        }
        RunReport report = RunReport.of(
                options, warmup, hunt.world(), stats, hunt.counters().since(afterWarmup));
        output.print(report, report::printAsText);
        return 0;
    }

    private static void simulate(QuiverWorld world, int frames, Progress progress) {
        for (int frame = 0; frame < frames; frame++) {
            world.process();
            progress.step();
        }
    }

    private static void checkAtLeast(String option, int value, int least) {
        if (value < least) {
            throw new IllegalArgumentException(option + " must be " + least + " or more, not " + value + ".");
        }
    }
}
