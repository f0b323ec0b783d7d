package quiver.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.budget.Breach;
import quiver.budget.Budget;
import quiver.hunt.Hunt;

/** The options that {@code run} and {@code profile} share, besides those of the world. */
final class MeasureOptions {
    @Option(names = "--warmup", paramLabel = "N", description = "Frames to run first. Default: ${DEFAULT-VALUE}.")
    int warmup = 600;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Frames of 1/60 s to measure. Default: ${DEFAULT-VALUE}.")
    int frames;

    @Option(names = "--debug", description = "Also run the debug-only systems.")
    boolean debug;

    @Option(
            names = "--budget",
            paramLabel = "FILE",
            description = "A TOML file of limits, as in profiles/. Exits with 1 if one is broken.")
    @Nullable
    Path budget;

    MeasureOptions(int usualFrames) {
        frames = usualFrames;
    }

    /** Sets up the reference game. */
    Hunt newGame(WorldOptions world) throws IOException {
        checkAtLeast("--creatures", world.creatures, 0);
        checkAtLeast("--warmup", warmup, 0);
        checkAtLeast("--frames", frames, 1);
        return world.newGame();
    }

    Optional<Budget> readBudget() throws IOException {
        return budget == null ? Optional.empty() : Optional.of(Budget.read(budget));
    }

    Progress progress() {
        return new Progress("frames", (long) warmup + frames);
    }

    /** What a budget said, or null if none was given. */
    @Nullable
    BudgetResult result(Optional<List<Breach>> breaches) {
        return breaches.map(found -> new BudgetResult(String.valueOf(budget), found.isEmpty(), found))
                .orElse(null);
    }

    private static void checkAtLeast(String option, int value, int least) {
        if (value < least) {
            throw new IllegalArgumentException(option + " must be " + least + " or more, not " + value + ".");
        }
    }
}
