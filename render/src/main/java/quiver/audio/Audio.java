package quiver.audio;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where sound goes: to the speakers, to a WAV file, or nowhere. Open one for the whole game and give it to each world's
 * {@link SoundSystem}. The world that ran a frame last is the one heard, and it fades in over the one before.
 *
 * <p>It belongs to the thread of those worlds. A sound is copied to it when first used, which allocates, and stays
 * until it is closed. Closing frees everything, and may come before or after the worlds are disposed.
 *
 * <p>A limiter keeps a loud mix from clipping. Glides advance with the world's steps, so while a game runs none, loops
 * go on as they were. It takes up to 8,000 different loops, and a silent one is not mixed. A recording has 48 kHz and
 * lasts up to 6 hours.
 *
 * <p>The default output is followed on a thread of its own. If it is lost, another is tried twice a second. Quiver uses
 * OpenAL Soft's one callback for system events, so a game must not set its own with {@code alcEventCallbackSOFT}.
 */
public final class Audio implements AutoCloseable {
    /** The samples a second of a recording. */
    public static final int RECORDING_RATE = WavRecorder.SAMPLE_RATE;

    private @Nullable Mixer mixer;
    private float volume = 1;

    private Audio(@Nullable Mixer mixer) {
        this.mixer = mixer;
    }

    /**
     * The default sound device, whichever that is from moment to moment. If there is none at first, this says so once
     * on standard error and is silent.
     */
    public static Audio open() {
        return open(System.err::println);
    }

    /** The default sound device. If there is none, this gives {@code notice} one sentence and is silent. */
    public static Audio open(Consumer<String> notice) {
        try {
            return new Audio(new Mixer(Device.speakers(), null));
        } catch (IOException e) {
            notice.accept("Playing without sound: " + e.getMessage() + ".");
            return silent();
        }
    }

    /**
     * Writes the mix to a 16-bit stereo WAV file instead of playing it, and needs no sound device. Each frame appends
     * exactly its simulated time, however long it takes to run.
     */
    public static Audio recordTo(Path wav) throws IOException {
        Device device;
        try {
            device = Device.loopback(RECORDING_RATE);
        } catch (IOException e) {
            throw new IOException(wav + ": cannot record, since " + e.getMessage() + ".", e);
        }
        try {
            return new Audio(new Mixer(device, new WavRecorder(wav)));
        } catch (IOException e) {
            device.close();
            throw e;
        }
    }

    /** Plays nothing, at no cost, and loads no native library. */
    public static Audio silent() {
        return new Audio(null);
    }

    /** Whether sound goes nowhere: by choice, because this is closed, or for want of a device, even for a while. */
    public boolean isSilent() {
        return mixer == null || mixer.isOutputLost();
    }

    public float volume() {
        return volume;
    }

    /** Sets the master volume, from 0 to 1. The change glides in over the next frames. */
    public void setVolume(float volume) {
        this.volume = checkVolume(volume);
        if (mixer != null) {
            mixer.setVolume(volume);
        }
    }

    /** Copies one-shot sounds to the device now, so that even their first use allocates nothing. */
    public void preload(Sound... sounds) {
        if (mixer != null) {
            for (Sound sound : sounds) {
                mixer.oneShots.load(sound);
            }
        }
    }

    /** How many one-shot sounds are playing. */
    public int voicesPlaying() {
        return mixer == null ? 0 : mixer.oneShots.playing();
    }

    /** Fades out, which on speakers takes a sixth of a second, finishes any recording, and frees the device. */
    @Override
    public void close() {
        Mixer closing = mixer;
        mixer = null;
        if (closing != null) {
            closing.close();
        }
    }

    @Nullable
    Mixer mixer() {
        return mixer;
    }

    static float checkVolume(float volume) {
        if (!(volume >= 0 && volume <= 1)) {
            throw new IllegalArgumentException("A volume must be from 0 to 1, not " + volume + ".");
        }
        return volume;
    }
}
