package quiver.cli;

import java.io.IOException;
import java.lang.ref.Reference;
import java.util.Optional;
import java.util.concurrent.Callable;
import jdk.jfr.FlightRecorder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import quiver.budget.Budget;
import quiver.budget.BudgetWatch;
import quiver.hunt.Counters;
import quiver.hunt.Hunt;
import quiver.recording.FrameEvents;
import quiver.stats.FrameStats;

@Command(
        name = "run",
        sortOptions = false,
        description =
                "Simulate the reference game without a display, as fast as it goes, and print what each system costs.")
@SuppressWarnings("NullAway.Init")
final class RunCommand implements Callable<Integer> {
    @Mixin
    WorldOptions options;

    @Mixin
    MeasureOptions measure = new MeasureOptions(600);

    @Mixin
    Output output;

    @Override
    public Integer call() throws IOException {
        Optional<Budget> budget = measure.readBudget();
        Hunt hunt = measure.newGame(options);
        FrameStats stats = FrameStats.record(hunt.world());
        budget.ifPresent(limits -> limits.checkNames(stats));
        if (FlightRecorder.isInitialized()) {
            FrameEvents.emit(hunt.world());
        }
        Preloader preloaded = Preloader.preload(hunt.world());
        Counters afterWarmup;
        BudgetResult result;
        try (Scenario scenario = hunt::world;
                Progress progress = measure.progress()) {
            scenario.run(measure.warmup, progress);
            stats.reset();
            afterWarmup = hunt.counters();
            Optional<BudgetWatch> watch = budget.map(limits -> limits.watch(stats));
            scenario.run(measure.frames, progress);
            result = measure.result(watch.map(BudgetWatch::breaches));
        } finally {
            Reference.reachabilityFence(preloaded);
        }
        RunReport report = RunReport.of(
                options, measure.warmup, hunt.world(), stats, hunt.counters().since(afterWarmup), result);
        output.print(report, report::printAsText);
        return BudgetResult.announce(result, output.command.commandLine().getErr());
    }
}
