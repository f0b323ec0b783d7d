package quiver.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.audio.Audio;
import quiver.budget.Breach;
import quiver.budget.Budget;
import quiver.hunt.HeroTurns;
import quiver.hunt.Order;
import quiver.render.debug.Overlay;
import quiver.render.display.Display;

/** The options that {@code run} and {@code profile} share, besides those of the world. */
final class MeasureOptions {
    private static final int USUAL_WARMUP = 600;

    private final int usualFrames;

    @Option(
            names = "--warmup",
            paramLabel = "N",
            description = "Frames to run first. Default: 600, or at most half of a replay.")
    @Nullable
    Integer warmup;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description =
                    "Frames of 1/60 s to measure. Default: 600 to run, 1,620 to profile, or the rest of a replay.")
    @Nullable
    Integer frames;

    @Option(names = "--replay", paramLabel = "FILE", description = "Play a session from `play --record` again.")
    @Nullable
    Path replay;

    @Option(names = "--render", description = "Also draw each frame, offscreen at 1280x720.")
    boolean render;

    @Option(names = "--wav", paramLabel = "FILE", description = "Also write what the hero hears, warm-up included.")
    @Nullable
    Path wav;

    @Option(names = "--debug", description = "With --render, also run the debug overlays.")
    boolean debug;

    @Option(
            names = "--budget",
            paramLabel = "FILE",
            description = "A TOML file of limits, as in profiles/. Exits with 1 if one is broken.")
    @Nullable
    Path budget;

    MeasureOptions(int usualFrames) {
        this.usualFrames = usualFrames;
    }

    /** Sets up the reference game, and settles how long to run it. */
    Trial newTrial(WorldOptions options) throws Exception {
        OptionRanges.checkAtLeast("--warmup", warmup, 0);
        OptionRanges.checkAtLeast("--frames", frames, 1);
        if (debug && !render) {
            throw new IllegalArgumentException("The debug-only systems are overlays, so --debug needs --render.");
        }
        if (replay == null) {
            Game game = open(options.forMeasuring(), options);
            // Nobody is there to take the hero's turn, and a world that waits for him would pass any budget.
            if (game.world().getSystem(HeroTurns.class).isTurnBased()) {
                game.expedition().give(Order.REAL_TIME, 0, 0);
            }
            return new Trial(
                    game,
                    Objects.requireNonNullElse(warmup, USUAL_WARMUP),
                    Objects.requireNonNullElse(frames, usualFrames),
                    null);
        }
        options.checkLeftTo("--replay");
        Replay session = Replay.read(replay);
        int first = Objects.requireNonNullElse(warmup, Math.min(USUAL_WARMUP, session.steps() / 2));
        if ((long) first + Objects.requireNonNullElse(frames, 1) > session.steps()) {
            throw new IllegalArgumentException(
                    replay + " has only " + session.steps() + " frames. Lower --warmup or --frames.");
        }
        Game game = open(session.world(), options);
        game.follow(session);
        return new Trial(game, first, Objects.requireNonNullElse(frames, session.steps() - first), session);
    }

    Optional<Budget> readBudget() throws IOException {
        return budget == null ? Optional.empty() : Optional.of(Budget.read(budget));
    }

    /** What a budget said, or null if none was given. */
    @Nullable
    BudgetResult result(Optional<List<Breach>> breaches) {
        return breaches.map(found -> new BudgetResult(String.valueOf(budget), found.isEmpty(), found))
                .orElse(null);
    }

    private Game open(WorldChoice world, WorldOptions options) throws Exception {
        OutputFiles files = new OutputFiles().reads("--replay", replay).reads("--budget", budget);
        world.checkSave(files, options.save, replay != null).writes("--wav", wav);
        Game game = Game.open(
                world,
                options.threads,
                () -> render ? Display.offscreen(Game.SCREEN.width(), Game.SCREEN.height()) : null,
                () -> wav == null ? Audio.silent() : Audio.recordTo(wav),
                debug);
        game.expedition()
                .forEachLevel(level -> level.world().systems().stream()
                        .filter(Overlay.class::isInstance)
                        .forEach(overlay -> overlay.setEnabled(true)));
        return game;
    }
}
