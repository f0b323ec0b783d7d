package quiver.recording;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.Objects;
import jdk.jfr.Configuration;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import quiver.stats.Preloader;
import quiver.world.FrameObserver;
import quiver.world.QuiverWorld;

/**
 * Records a world with Quiver's JFR settings, into a file for {@code quiver profile --jfr}. The file is written on
 * closing, or else when the JVM exits.
 *
 * <p>A game that makes no garbage is never collected, so its live heap would stay unknown. The recording therefore
 * forces a full collection between frames now and then. Each is a pause, and the page leaves them out of its counts.
 * Starting {@linkplain Preloader preloads}. Start and close it between frames, on the world's thread.
 */
public final class GameRecording implements AutoCloseable {
    private static final int USUAL_FRAMES_BETWEEN_CHECKS = 120;

    private final Recording recording;
    private final FrameEvents events;
    private final HeapCheckEvent heapCheck = new HeapCheckEvent();
    private final int framesBetweenChecks;
    private int framesSinceCheck;
    private boolean closed;

    private GameRecording(Recording recording, FrameEvents events, int framesBetweenChecks) {
        this.recording = recording;
        this.events = events;
        this.framesBetweenChecks = framesBetweenChecks;
    }

    /** Weighs the heap every 120 frames. */
    public static GameRecording start(QuiverWorld world, Path file) throws IOException {
        return start(world, file, USUAL_FRAMES_BETWEEN_CHECKS);
    }

    /** Weighs the heap at both ends and every so many frames, or never if that is 0. */
    public static GameRecording start(QuiverWorld world, Path file, int framesBetweenChecks) throws IOException {
        if (framesBetweenChecks < 0) {
            throw new IllegalArgumentException(
                    "The frames between heap checks must be 0 or more, not " + framesBetweenChecks + ".");
        }
        Recording recording = new Recording(settings());
        try {
            recording.setDestination(file);
        } catch (IOException e) {
            recording.close();
            throw e;
        }
        recording.setDumpOnExit(true);
        GameRecording started = new GameRecording(recording, FrameEvents.emit(world), framesBetweenChecks);
        world.observe(started.new Counter());
        Preloader.preload(world);
        recording.start();
        started.checkHeap();
        return started;
    }

    /** Also records another world, such as the game's next level, unless it is recorded already. */
    public void follow(QuiverWorld world) {
        if (events.follow(world)) {
            world.observe(new Counter());
        }
    }

    @Override
    public void close() {
        if (framesSinceCheck > 0) {
            checkHeap();
        }
        closed = true;
        events.stop();
        if (recording.getState() == RecordingState.RUNNING) {
            recording.stop();
        }
        recording.close();
    }

    private void checkHeap() {
        framesSinceCheck = 0;
        if (framesBetweenChecks > 0 && !closed) {
            heapCheck.collect();
        }
    }

    private static Configuration settings() throws IOException {
        InputStream file = Objects.requireNonNull(GameRecording.class.getResourceAsStream("quiver.jfc"));
        try (Reader text = new InputStreamReader(file, StandardCharsets.UTF_8)) {
            return Configuration.create(text);
        } catch (ParseException e) {
            throw new IllegalStateException("quiver.jfc is broken: " + e.getMessage(), e);
        }
    }

    private final class Counter implements FrameObserver {
        @Override
        public void frameFinished() {
            if (++framesSinceCheck == framesBetweenChecks) {
                checkHeap();
            }
        }
    }
}
