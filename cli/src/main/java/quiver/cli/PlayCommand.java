package quiver.cli;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import quiver.audio.Audio;
import quiver.hunt.Order;
import quiver.render.display.Display;
import quiver.render.display.DisplayException;

@Command(
        name = "play",
        sortOptions = false,
        description = "Play the reference game in a window, or draw one picture of it without a display.")
@SuppressWarnings("NullAway.Init")
final class PlayCommand implements Callable<Integer> {
    private static final int FRAMES_BEFORE_A_SCREENSHOT = 60;

    @Spec
    CommandSpec command;

    @Mixin
    WorldOptions options;

    @Option(names = "--turns", description = "Start turn-based, so that the goblins wait for you. T switches in play.")
    boolean turnBased;

    @Option(
            names = "--window",
            paramLabel = "WxH",
            converter = Size.Converter.class,
            description = "The size of the window or screenshot. Default: 1280x720.")
    Size window = Game.SCREEN;

    @Option(names = "--no-vsync", description = "Do not wait for the screen's refresh.")
    boolean noVsync;

    @Option(
            names = "--max-fps",
            paramLabel = "N",
            description = "The most frames a second in a window, or 0 for no limit. Default: the screen's rate.")
    @Nullable
    Integer maxFps;

    @Option(
            names = "--debug",
            description =
                    "Let F1 to F5 show cost per system, changed visibility blocks, collision shapes, regions and the entity under the mouse.")
    boolean debug;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Write the session for `run --replay` and `profile --replay`.")
    @Nullable
    Path record;

    @Option(names = "--wav", paramLabel = "FILE", description = "Write the sound to a file instead of playing it.")
    @Nullable
    Path wav;

    @Option(
            names = "--screenshot",
            paramLabel = "FILE",
            description = "Open no window, and write the last frame as a PNG.")
    @Nullable
    Path screenshot;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "With --screenshot, the frames of 1/60 s to run. Default: 60.")
    @Nullable
    Integer frames;

    @Override
    public Integer call() throws Exception {
        checkOptions();
        WorldChoice world = options.forPlaying();
        world.checkSave(new OutputFiles(), options.save, record != null)
                .writes("--record", record)
                .writes("--wav", wav)
                .writes("--screenshot", screenshot);
        Game game = Game.open(world, options.threads, this::openDisplay, this::openAudio, debug);
        // These close last first. A session that ends in a failure is the one most worth replaying.
        try (GracefulExit exit = new GracefulExit(game.display());
                game;
                Closeable replay = startRecording(world, game)) {
            if (turnBased || options.load == null) {
                game.expedition().give(turnBased ? Order.TURN_BASED : Order.REAL_TIME, 0, 0);
            }
            game.emitFrameEvents();
            play(game);
            game.saveIfAsked(options);
        }
        return 0;
    }

    /** Returns what writes the replay. */
    private Closeable startRecording(WorldChoice world, Game game) {
        Path file = record;
        if (file == null) {
            return () -> {};
        }
        ReplayRecorder recorder = new ReplayRecorder(world, game);
        return () -> recorder.soFar().write(file);
    }

    private void play(Game game) {
        if (screenshot == null) {
            game.display().setVsync(!noVsync);
            if (maxFps != null) {
                game.display().setFrameLimit(maxFps);
            }
            game.play().loop().run();
            return;
        }
        int count = Objects.requireNonNullElse(frames, FRAMES_BEFORE_A_SCREENSHOT);
        try (Progress progress = new Progress("frames", count)) {
            game.run(count, progress);
        }
        game.display().screenshot().writePng(screenshot);
    }

    private void checkOptions() {
        if (screenshot != null && (noVsync || maxFps != null)) {
            throw new IllegalArgumentException("--no-vsync and --max-fps pace a window, and --screenshot opens none.");
        }
        if (maxFps != null && maxFps < 0) {
            throw new IllegalArgumentException("--max-fps must be positive, or 0 for no limit, not " + maxFps + ".");
        }
        if (frames != null && screenshot == null) {
            throw new IllegalArgumentException("--frames says when to take a screenshot. Give --screenshot FILE too.");
        }
        OptionRanges.checkAtLeast("--frames", frames, 1);
    }

    private Display openDisplay() {
        if (screenshot != null) {
            return Display.offscreen(window.width(), window.height());
        }
        try {
            return Display.window("Quiver", window.width(), window.height());
        } catch (DisplayException e) {
            throw e.missing() != DisplayException.Missing.SCREEN
                    ? e
                    : new IllegalStateException(
                            "There is no display to play on. `play --screenshot FILE` needs none.", e);
        }
    }

    private Audio openAudio() throws IOException {
        if (wav != null) {
            return Audio.recordTo(wav);
        }
        return screenshot != null
                ? Audio.silent()
                : Audio.open(notice -> {
                    command.commandLine().getErr().println("quiver: " + notice);
                    command.commandLine().getErr().flush();
                });
    }
}
