package quiver.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import quiver.budget.Budget;
import quiver.harness.command.Output;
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
                "Record the reference game with JFR, or read any recording, and write a page on its CPU, frames and memory.")
@SuppressWarnings("NullAway.Init")
final class ProfileCommand implements Callable<Integer> {
    private static final int FRAMES_IN_27_SECONDS = 27 * 60;
    private static final Set<String> OPTIONS_FOR_A_FILE = Set.of("--jfr", "--out", "--budget", "--json");

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Gets index.html, and recording.jfr if one is made.")
    Path out;

    @Option(names = "--jfr", paramLabel = "FILE", description = "Read this recording instead of making one.")
    @Nullable
    Path jfr;

    @Mixin
    WorldOptions options;

    @Mixin
    MeasureOptions measure = new MeasureOptions(FRAMES_IN_27_SECONDS);

    @Mixin
    Output output;

    private String subject = "";

    private record Json(
            @JsonUnwrapped Object profile,
            String page,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            BudgetResult budget) {}

    @Override
    public Integer call() throws Exception {
        ProfileReport.checkFolder(out);
        Optional<Budget> budget = measure.readBudget();
        Profile profile = Profile.read(jfr == null ? recordGame(budget) : givenFile(jfr));
        BudgetResult result = measure.result(budget.map(limits -> Recordings.check(limits, profile)));
        ProfileReport report = new ProfileReport(
                "Profile of " + (jfr == null ? subject : jfr.getFileName()), profile, findingsOf(result));
        Path page = report.writeTo(out);
        output.print(new Json(report.toJson(), page.toString(), result), text -> {
            text.print(report.toText());
            if (result != null) {
                text.println(result.headline());
            }
            text.println("Wrote " + page);
        });
        return BudgetResult.announce(result, output.err());
    }

    private Path recordGame(Optional<Budget> budget) throws Exception {
        try (Trial trial = measure.newTrial(options)) {
            budget.ifPresent(limits -> limits.checkNames(
                    new FrameStats(SystemLabel.allOf(trial.game().world()))));
            Setup setup = trial.game().expedition().setup();
            subject = String.format(Locale.ROOT, "%,d creatures, seed %d", setup.hunters(), setup.seed());
            Path file = Files.createDirectories(out).resolve("recording.jfr");
            Recordings.record(trial, file);
            trial.finish(options);
            return file;
        }
    }

    private Path givenFile(Path file) {
        for (OptionSpec option : output.commandLine().getParseResult().matchedOptions()) {
            if (!OPTIONS_FOR_A_FILE.contains(option.longestName())) {
                throw new IllegalArgumentException(option.longestName()
                        + " is for making a recording, and --jfr reads one. Give one or the other.");
            }
        }
        return file;
    }

    private static List<Finding> findingsOf(@Nullable BudgetResult result) {
        return result == null
                ? List.of()
                : result.breaches().stream()
                        .map(breach -> new Finding("budget", breach.subject(), breach.message()))
                        .toList();
    }
}
