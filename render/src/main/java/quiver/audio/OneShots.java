package quiver.audio;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import quiver.ambience.Arrival;
import quiver.ambience.Hearing;

/**
 * A fixed pool of voices for sounds that play once. When it is full, a new sound replaces a fainter one or is dropped.
 */
final class OneShots {
    static final int VOICES = 32;

    /** Leaves room for the rest when a crowd makes one noise. */
    static final int VOICES_PER_SOUND = 8;

    /** OpenAL Soft reads a sound at no more than ten times the output's rate, which may be as low as 44.1 kHz. */
    private static final int MOST_SAMPLES_PER_SECOND = 441_000;

    private final Device device;
    private final Object2IntOpenHashMap<Sound> buffers = new Object2IntOpenHashMap<>();

    /** Copies at a lower rate, for pitches at which OpenAL could not read the sound itself fast enough. */
    private final Object2IntOpenHashMap<Sound> highPitchBuffers = new Object2IntOpenHashMap<>();

    private final Arrival arrival = new Arrival();

    /** The first {@link #busy} are playing. */
    private final Shot[] shots = new Shot[VOICES];

    private int busy;

    private static final class Shot {
        final Voice voice;
        final Cue cue = new Cue();
        float age;
        boolean abandoned;

        Shot(Voice voice) {
            this.voice = voice;
        }

        /** Most sounds die away, so one near its end is missed less than its gain suggests. */
        float worth() {
            return voice.gain() * Math.max(0, 1 - age * cue.pitch / cue.sound.seconds());
        }
    }

    OneShots(Device device) {
        this.device = device;
        Arrays.setAll(shots, index -> new Shot(new Voice(device)));
    }

    int playing() {
        return busy;
    }

    /** Copies a sound to the device, unless it is there. */
    void load(Sound sound) {
        if (buffers.containsKey(sound)) {
            return;
        }
        int factor = (int) Math.ceil(sound.sampleRate() * SoundSystem.MAX_PITCH / MOST_SAMPLES_PER_SECOND);
        if (factor > 1) {
            Sound coarse = sound.downsampled(factor);
            highPitchBuffers.put(sound, device.newBuffer(coarse.samples(), coarse.sampleRate()));
        }
        buffers.put(sound, device.newBuffer(sound.samples(), sound.sampleRate()));
    }

    void start(Cue cue, Hearing hearing) {
        load(cue.sound);
        boolean tooFast = cue.sound.sampleRate() * cue.pitch > MOST_SAMPLES_PER_SECOND;
        int buffer = (tooFast ? highPitchBuffers : buffers).getInt(cue.sound);
        Shot shot = shotFor(cue);
        if (shot != null) {
            shot.cue.set(cue.sound, cue.tile, cue.volume, cue.pitch);
            shot.age = 0;
            shot.abandoned = false;
            shot.voice.load(buffer, cue.pitch);
            aim(shot, hearing);
            shot.voice.jumpToAim();
            shot.voice.play();
        }
    }

    /** Makes what is playing follow a change in what the listener hears. */
    void aim(Hearing hearing) {
        for (int i = 0; i < busy; i++) {
            if (!shots[i].abandoned) {
                aim(shots[i], hearing);
            }
        }
    }

    void fadeOut() {
        for (int i = 0; i < busy; i++) {
            shots[i].abandoned = true;
            shots[i].voice.fadeOut();
        }
    }

    void advance(float seconds) {
        for (int i = busy - 1; i >= 0; i--) {
            Shot shot = shots[i];
            if (shot.voice.isPlaying()) {
                shot.age += seconds;
                shot.voice.advance(seconds);
            } else {
                shots[i] = shots[--busy];
                shots[busy] = shot;
            }
        }
    }

    private void aim(Shot shot, Hearing hearing) {
        shot.cue.hear(hearing, arrival);
        shot.voice.aim(shot.cue.gain, arrival.muffling(), arrival.x(), arrival.y());
    }

    private @Nullable Shot shotFor(Cue cue) {
        int copies = 0;
        for (int i = 0; i < busy; i++) {
            copies += shots[i].cue.sound == cue.sound ? 1 : 0;
        }
        boolean crowded = copies >= VOICES_PER_SOUND;
        if (!crowded && busy < VOICES) {
            return shots[busy++];
        }
        Shot faintest = null;
        float least = cue.gain;
        for (int i = 0; i < busy; i++) {
            if ((!crowded || shots[i].cue.sound == cue.sound) && shots[i].worth() < least) {
                faintest = shots[i];
                least = faintest.worth();
            }
        }
        return faintest;
    }
}
