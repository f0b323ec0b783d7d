package quiver.audio;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Everything that plays on one device. It outlives worlds, so that one level's sound can fade into the next one's. */
final class Mixer implements AutoCloseable {
    private static final int QUICK_FADE_STEPS = 10;
    private static final long QUICK_FADE_STEP_NANOS = 10_000_000;

    /** Long enough for a sound card to play what OpenAL has already mixed. */
    private static final long DRAIN_NANOS = 60_000_000;

    final OneShots oneShots;

    private final Device device;
    private final @Nullable WavRecorder recorder;
    private final Map<Sound, Surround> surroundOfSound = new HashMap<>();
    private final List<Surround> surrounds = new ArrayList<>();
    private final Glide volume = new Glide(1);
    private @Nullable Object player;

    Mixer(Device device, @Nullable WavRecorder recorder) {
        this.device = device;
        this.recorder = recorder;
        oneShots = new OneShots(device);
    }

    Surround surround(Sound sound) {
        Surround surround = surroundOfSound.get(sound);
        if (surround == null) {
            surround = new Surround(device, sound);
            surroundOfSound.put(sound, surround);
            surrounds.add(surround);
        }
        return surround;
    }

    /** Makes this the one whose sounds are heard. If it was not, the others' sounds fade and this returns true. */
    boolean takeOver(Object newPlayer) {
        if (player == newPlayer) {
            return false;
        }
        fadeOut();
        player = newPlayer;
        return true;
    }

    /** Fades out a player that will play no more frames. */
    void leave(Object oldPlayer) {
        if (player == oldPlayer) {
            fadeOut();
            fadeOutSpeakers();
            player = null;
        }
    }

    void setVolume(float gain) {
        volume.aimAt(gain);
        if (player == null) {
            volume.jumpTo(gain);
            device.setVolume(gain);
        }
    }

    boolean isOutputLost() {
        return device.isOutputLost();
    }

    void advance(double seconds) {
        glide((float) seconds);
        if (recorder != null) {
            recorder.record(device, seconds);
        }
    }

    @Override
    public void close() {
        try (device;
                recorder) {
            if (player != null) {
                leave(player);
            }
        }
    }

    private void fadeOut() {
        oneShots.fadeOut();
        for (int i = 0; i < surrounds.size(); i++) {
            surrounds.get(i).fadeOut();
        }
    }

    private void glide(float seconds) {
        if (volume.advance(seconds)) {
            device.setVolume(volume.value());
        }
        oneShots.advance(seconds);
        for (int i = 0; i < surrounds.size(); i++) {
            surrounds.get(i).advance(seconds);
        }
    }

    // Speakers play on when no frame follows, so the fade is run to its end here, at several times its usual speed.
    private void fadeOutSpeakers() {
        if (recorder != null) {
            return;
        }
        for (int step = 0; step < QUICK_FADE_STEPS; step++) {
            for (int repeat = 0; repeat <= step; repeat++) {
                glide(1);
            }
            LockSupport.parkNanos(QUICK_FADE_STEP_NANOS);
        }
        LockSupport.parkNanos(DRAIN_NANOS);
    }
}
