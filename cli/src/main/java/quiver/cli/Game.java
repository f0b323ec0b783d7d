package quiver.cli;

import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import quiver.audio.Audio;
import quiver.hunt.Expedition;
import quiver.hunt.GameStart;
import quiver.hunt.play.Noises;
import quiver.hunt.play.Play;
import quiver.parallel.Workers;
import quiver.recording.FrameEvents;
import quiver.render.display.Display;
import quiver.world.QuiverWorld;

/** The reference game as a command runs it: with or without a picture, sound and a replay, all closed together. */
final class Game implements AutoCloseable {
    /** The size of a picture unless one is asked for. */
    static final Size SCREEN = new Size(1280, 720);

    private final Workers workers;
    private final Audio audio;
    private final @Nullable Display display;
    private final @Nullable Play play;
    private final Expedition expedition;
    private List<Replay.Entry> script = List.of();
    private int ordersGiven;

    private Game(GameStart beginning, Workers workers, @Nullable Display display, Audio audio, boolean debug)
            throws IOException {
        this.workers = workers;
        this.audio = audio;
        this.display = display;
        play = display == null ? null : new Play(beginning, display, audio, debug);
        expedition = play != null ? play.expedition() : beginning.start(Noises.forEachLevel(audio));
    }

    /** Opens what may be opened. If anything fails, what was opened before it is closed again. */
    static Game open(
            WorldChoice world, int threads, Callable<@Nullable Display> screen, Callable<Audio> speaker, boolean debug)
            throws Exception {
        Workers workers = new Workers(threads);
        Display display = null;
        Audio audio = Audio.silent();
        try {
            GameStart beginning = world.open().sharedBy(workers);
            display = screen.call();
            audio = speaker.call();
            return new Game(beginning, workers, display, audio, debug);
        } catch (Exception e) {
            close(workers, display, audio);
            throw e;
        }
    }

    Expedition expedition() {
        return expedition;
    }

    /** The world of the level that the hero is on. */
    QuiverWorld world() {
        return expedition.level().world();
    }

    boolean isDrawn() {
        return play != null;
    }

    Play play() {
        return Objects.requireNonNull(play);
    }

    Display display() {
        return Objects.requireNonNull(display);
    }

    void follow(Replay replay) {
        script = replay.orders();
        giveDueOrders();
    }

    /** Lets a recording that starts at any time, as by {@code profile --pid}, see the frames of every level. */
    void emitFrameEvents() {
        FrameEvents events = FrameEvents.emit(world());
        expedition.forEachLevel(level -> events.follow(level.world()));
    }

    /** Runs frames of one step each, as fast as they go. */
    void run(int frames, Progress progress) {
        for (int frame = 0; frame < frames; frame++) {
            if (play != null) {
                play.loop().step();
            } else {
                expedition.nextFrame().process();
            }
            giveDueOrders();
            progress.step();
        }
    }

    String stateHash() {
        return HexFormat.of().toHexDigits(expedition.stateHash());
    }

    void saveIfAsked(WorldOptions options) throws IOException {
        if (options.save != null) {
            expedition.save(options.save);
        }
    }

    @Override
    public void close() {
        close(workers, display, audio);
    }

    private void giveDueOrders() {
        for (; ordersGiven < script.size() && script.get(ordersGiven).step() <= expedition.steps(); ordersGiven++) {
            Replay.Entry entry = script.get(ordersGiven);
            expedition.give(entry.order(), entry.x(), entry.y());
        }
    }

    private static void close(Workers workers, @Nullable Display display, Audio audio) {
        try (workers;
                display;
                audio) {
            // All are closed even if one fails.
        }
    }
}
