package quiver.harness.command;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.harness.calibration.Calibration;
import quiver.harness.calibration.Experiment;
import quiver.harness.calibration.HistoryRates;
import quiver.harness.calibration.Rates;
import quiver.harness.calibration.Setting;

@Command(
        name = "calibrate",
        sortOptions = false,
        description = "Measure the gate's own false alarms, catches and time on this machine. It takes about an hour.")
@SuppressWarnings("NullAway.Init")
final class GateCalibrateCommand implements Callable<Integer> {

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where trials are kept, and resumed from (default: ${DEFAULT-VALUE}).")
    Path out = Path.of("target", "calibration");

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Start no trial that would probably end later. With 0, only show the rates so far.")
    long timeLimit = Long.MAX_VALUE;

    @Option(names = "--gate-only", description = "Save time by leaving the usual rules out of these trials.")
    boolean gateOnly;

    @Option(
            names = "--subjects",
            paramLabel = "JAR",
            description = "The jar of bench/subjects (default: the one that comes with quiver).")
    @Nullable
    Path subjects;

    @Mixin
    Output output;

    private record Json(@JsonUnwrapped Rates rates, List<HistoryRates.Tally> history) {}

    @Override
    public Integer call() throws IOException {
        CommandLine command = output.commandLine();
        if (!command.getParent().getParseResult().matchedArgs().isEmpty()) {
            throw new IllegalArgumentException(
                    "Calibration measures the gate's defaults. Put nothing between 'gate' and 'calibrate'.");
        }
        if (timeLimit < 0) {
            throw new IllegalArgumentException("The time limit must be 0 or more seconds.");
        }
        Calibration calibration = new Calibration(Setting.plan(), out, command.getErr()::println);
        Rates rates = calibration.advance(
                setting -> new Experiment(subjects(), !gateOnly).run(setting), Duration.ofSeconds(timeLimit));
        HistoryRates history = HistoryRates.of(calibration.stored());
        Files.writeString(
                out.resolve("rates.md"),
                rates.toSheet().toMarkdown() + "\n" + history.toSheet().toMarkdown());
        output.print(
                new Json(rates, history.tallies()),
                text -> text.print(
                        rates.toSheet().toText() + "\n" + history.toSheet().toText()));
        return 0;
    }

    private Path subjects() {
        if (subjects == null) {
            throw new IllegalArgumentException("Name the subjects.jar of Quiver's archive with --subjects.");
        }
        return subjects;
    }
}
