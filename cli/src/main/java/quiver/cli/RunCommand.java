package quiver.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import quiver.budget.Budget;
import quiver.budget.BudgetWatch;
import quiver.harness.command.Output;
import quiver.hunt.Counters;
import quiver.hunt.Hunt;
import quiver.stats.FrameStats;
import quiver.stats.Preloader;
import quiver.stats.SystemLabel;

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
    public Integer call() throws Exception {
        Optional<Budget> budget = measure.readBudget();
        // Most of the preloading needs no world, so another core does it while the level is built.
        CompletableFuture<Void> preloading = CompletableFuture.runAsync(() -> Preloader.preload(List.of(Hunt.class)));
        RunReport report;
        try (Trial trial = measure.newTrial(options)) {
            preloading.join();
            report = run(trial, budget);
            trial.finish(options);
        }
        output.print(report, report::printAsText);
        return BudgetResult.announce(report.budget(), output.err());
    }

    private RunReport run(Trial trial, Optional<Budget> budget) throws IOException {
        Game game = trial.game();
        // First, so that what the emitter allocates when a recording starts is in no frame's count.
        game.emitFrameEvents();
        FrameStats stats = new FrameStats(SystemLabel.allOf(game.world()));
        budget.ifPresent(limits -> limits.checkNames(stats));
        game.expedition().forEachLevel(level -> stats.follow(level.world()));
        Preloader.preload(game.world());
        try (Progress progress = trial.progress()) {
            game.run(trial.warmup(), progress);
            stats.endWarmup();
            Counters afterWarmup = game.expedition().counters();
            Optional<BudgetWatch> watch = budget.map(limits -> limits.watch(stats));
            game.run(trial.frames(), progress);
            BudgetResult result = measure.result(watch.map(BudgetWatch::breaches));
            return RunReport.of(trial, stats, game.expedition().counters().since(afterWarmup), result);
        }
    }
}
