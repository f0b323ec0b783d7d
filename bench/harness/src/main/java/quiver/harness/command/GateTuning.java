package quiver.harness.command;

import java.time.Duration;
import picocli.CommandLine.Option;
import quiver.harness.gate.Schedule;
import quiver.harness.verdict.Rules;

/** The options that set how long the gate measures, and how sure it must be. */
final class GateTuning {
    @Option(
            names = "--margin",
            paramLabel = "PERCENT",
            description = "The worsening to tolerate (default: ${DEFAULT-VALUE}).")
    double margin = Rules.DEFAULT.marginPercent();

    @Option(
            names = "--error-rate",
            paramLabel = "PERCENT",
            description = "The accepted chance of a false alarm in the whole suite (default: ${DEFAULT-VALUE}).")
    double errorRate = Rules.DEFAULT.errorPercent();

    @Option(
            names = "--max-pairs",
            paramLabel = "N",
            description = "Pairs of forks before giving up (default: ${DEFAULT-VALUE}).")
    int maxPairs = Rules.DEFAULT.maxPairs();

    @Option(
            names = "--warmup-turns",
            paramLabel = "N",
            description = "The fewest warm-up turns in a fork (default: ${DEFAULT-VALUE}).")
    int warmupTurns = Schedule.DEFAULT.warmupTurns();

    @Option(
            names = "--turns",
            paramLabel = "N",
            description = "Measured turns in a fork, on average (default: ${DEFAULT-VALUE}).")
    int turns = Schedule.DEFAULT.measuredTurns();

    @Option(
            names = "--turn-millis",
            paramLabel = "N",
            description = "The length of a turn (default: ${DEFAULT-VALUE}).")
    int turnMillis = Schedule.DEFAULT.turnMillis();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "When a turn counts as hung (default: ${DEFAULT-VALUE}).")
    int timeout = (int) Schedule.DEFAULT.timeout().toSeconds();

    @Option(
            names = "--max-warmup",
            paramLabel = "SECONDS",
            description = "When a fork that is still warming up counts as not settled (default: ${DEFAULT-VALUE}).")
    int maxWarmup = (int) Schedule.DEFAULT.maxWarmup().toSeconds();

    @Option(
            names = "--max-time",
            paramLabel = "SECONDS",
            description = "When a benchmark gets no more pairs than its first five (default: ${DEFAULT-VALUE}).")
    int maxTime = (int) Schedule.DEFAULT.timeLimit().toSeconds();

    Rules rules() {
        return new Rules(margin, errorRate, maxPairs);
    }

    Schedule schedule() {
        return new Schedule(
                warmupTurns,
                turns,
                turnMillis,
                Duration.ofSeconds(timeout),
                Duration.ofSeconds(maxWarmup),
                Duration.ofSeconds(maxTime),
                true);
    }
}
