package quiver.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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

    @Option(
            names = "--debug",
            description = "Let F1 to F4 show cost per system, changed visibility blocks, collision shapes and regions.")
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
        try (Game game = Game.open(world, this::openDisplay, this::openAudio, debug)) {
            Optional<ReplayRecorder> recorder =
                    Optional.ofNullable(record).map(file -> new ReplayRecorder(world, game.expedition()));
            if (turnBased || options.load == null) {
                game.expedition().give(turnBased ? Order.TURN_BASED : Order.REAL_TIME, 0, 0);
            }
            try {
                play(game);
            } finally {
                // A session that ends in a failure is the one most worth replaying.
                if (recorder.isPresent()) {
                    recorder.get().soFar().write(Objects.requireNonNull(record));
                }
            }
            game.saveIfAsked(options);
        }
        return 0;
    }

    private void play(Game game) {
        if (screenshot == null) {
            game.play().loop().run();
            return;
        }
        int count = Objects.requireNonNullElse(frames, FRAMES_BEFORE_A_SCREENSHOT);
        try (Progress progress = new Progress("frames", count)) {
            game.run(count, progress);
        }
        game.display().screenshot().writePng(screenshot);
    }

    private void checkOptions() throws IOException {
        if (frames != null && screenshot == null) {
            throw new IllegalArgumentException("--frames says when to take a screenshot. Give --screenshot FILE too.");
        }
        if (frames != null && frames < 1) {
            throw new IllegalArgumentException("--frames must be 1 or more, not " + frames + ".");
        }
        if (record != null
                && options.load != null
                && options.save != null
                && options.load
                        .toAbsolutePath()
                        .normalize()
                        .equals(options.save.toAbsolutePath().normalize())) {
            throw new IllegalArgumentException("The replay would start from " + options.load
                    + ", which --save would replace. Save to another file.");
        }
        options.checkSaveFolder();
        for (Path file : Stream.of(record, screenshot).filter(Objects::nonNull).toList()) {
            OutputFiles.checkWritable(file);
        }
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
