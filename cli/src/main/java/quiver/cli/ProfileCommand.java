package quiver.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import quiver.budget.Budget;
import quiver.harness.command.Output;
import quiver.harness.command.ProfileOptions;
import quiver.harness.profile.Finding;
import quiver.harness.profile.Profile;
import quiver.harness.profile.ProfileReport;
import quiver.hunt.Setup;
import quiver.stats.FrameStats;
import quiver.stats.SystemLabel;

@Command(
        name = "profile",
        sortOptions = false,
        description =
                "Record the reference game or a running JVM with JFR, or read any recording, and write a page on its CPU, frames and memory.")
@SuppressWarnings("NullAway.Init")
final class ProfileCommand implements Callable<Integer> {
    private static final int FRAMES_IN_27_SECONDS = 27 * 60;

    @Mixin
    ProfileOptions profiling;

    @Mixin
    WorldOptions options;

    @Mixin
    MeasureOptions measure = new MeasureOptions(FRAMES_IN_27_SECONDS);

    @Mixin
    Output output;

    private String subject = "";

    private record Json(
            @JsonUnwrapped Object profile,
            @JsonUnwrapped ProfileOptions.Written files,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            BudgetResult budget) {}

    @Override
    public Integer call() throws Exception {
        profiling.source().ifPresent(this::refuseGameOptions);
        Optional<Budget> budget = measure.readBudget();
        checkTraceIsApart();
        profiling.prepare();
        Profile profile;
        if (profiling.source().isPresent()) {
            subject = profiling.sourceName();
            profile = profiling.readSource(output.err());
        } else {
            profile = profiling.read(recordGame(budget));
        }
        BudgetResult result = measure.result(budget.map(limits -> Recordings.check(limits, profile)));
        ProfileReport report = profiling.report(subject, profile, findingsOf(result));
        ProfileOptions.Written files = profiling.write(report);
        output.print(new Json(report.toJson(), files, result), text -> {
            text.print(report.toText());
            if (result != null) {
                text.println(result.headline());
            }
            text.println(files.toText());
        });
        return BudgetResult.announce(result, output.err());
    }

    private Path recordGame(Optional<Budget> budget) throws Exception {
        try (Trial trial = measure.newTrial(options)) {
            budget.ifPresent(limits -> limits.checkNames(
                    new FrameStats(SystemLabel.allOf(trial.game().world()))));
            Setup setup = trial.game().expedition().setup();
            subject = String.format(Locale.ROOT, "%,d creatures, seed %d", setup.hunters(), setup.seed());
            Path file = profiling.newRecording();
            Recordings.record(trial, file);
            trial.finish(options);
            return file;
        }
    }

    private void refuseGameOptions(String source) {
        Map<String, CommandSpec> mixins = output.commandLine().getCommandSpec().mixins();
        for (OptionSpec option : output.commandLine().getParseResult().matchedOptions()) {
            String name = option.longestName();
            if (!name.equals("--budget")
                    && Stream.of("options", "measure")
                            .map(mixins::get)
                            .anyMatch(mixin -> mixin.findOption(name) != null)) {
                throw new IllegalArgumentException(name + " is for making a recording of the reference game, and "
                        + source + " takes another. Give one or the other.");
            }
        }
    }

    /** Every option that names a file counts, so that the trace replaces no map, save, replay or budget. */
    private void checkTraceIsApart() throws IOException {
        Path trace = profiling.trace();
        if (trace == null || !Files.isDirectory(trace.toAbsolutePath().resolveSibling("."))) {
            return;
        }
        OutputFiles files = new OutputFiles();
        for (OptionSpec option : output.commandLine().getParseResult().matchedOptions()) {
            if (!option.longestName().equals("--trace") && option.getValue() instanceof Path file) {
                files.reads(option.longestName(), file);
            }
        }
        files.writes("--trace", trace);
    }

    private static List<Finding> findingsOf(@Nullable BudgetResult result) {
        return result == null
                ? List.of()
                : result.breaches().stream()
                        .map(breach -> new Finding("budget", breach.subject(), breach.message()))
                        .toList();
    }
}
