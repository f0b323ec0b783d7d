package quiver.audio;

import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;

/**
 * One OpenAL source, whose gain, dullness and direction glide to where they are aimed. At rest it calls nothing.
 *
 * <p>The map stands upright before the listener, as on the screen: east is right and north is up. Were north ahead,
 * OpenAL would pan the north of the map three times as hard as the south.
 */
final class Voice {
    /** The gain at 5 kHz of a sound that is all muffled. */
    private static final float MUFFLED_TREBLE = 0.06f;

    /** A sound in one ear alone is unpleasant on headphones. */
    private static final float WIDEST_PAN = 0.8f;

    private final Device device;
    private final long context;
    private final int source;
    private final Glide gain = new Glide(0);
    private final Glide treble = new Glide(1);
    private final Glide x = new Glide(0);
    private final Glide y = new Glide(0);
    private final int[] state = new int[1];

    Voice(Device device) {
        this.device = device;
        context = device.context;
        source = device.newSource();
    }

    /** Stops, which OpenAL does with a short fade, and gets ready to play a buffer once. */
    void load(int buffer, float pitch) {
        AL10.alSourceStopDirect(context, source);
        AL10.alSourceiDirect(context, source, AL10.AL_BUFFER, buffer);
        AL10.alSourcefDirect(context, source, AL10.AL_PITCH, pitch);
    }

    void loopFrom(int sample) {
        AL10.alSourceiDirect(context, source, AL10.AL_LOOPING, AL10.AL_TRUE);
        AL10.alSourceiDirect(context, source, AL11.AL_SAMPLE_OFFSET, sample);
    }

    void aim(float loudness, float muffling, float towardsX, float towardsY) {
        gain.aimAt(loudness);
        treble.aimAt(Math.max(MUFFLED_TREBLE, (float) Math.sqrt(Math.max(0, 1 - muffling))));
        x.aimAt(towardsX);
        y.aimAt(towardsY);
    }

    void fadeOut() {
        gain.aimAt(0);
    }

    /** Goes straight to the aim. That is for a voice that is not playing. */
    void jumpToAim() {
        gain.jumpTo(gain.target());
        treble.jumpTo(treble.target());
        x.jumpTo(x.target());
        y.jumpTo(y.target());
        sendPlaceAndGain();
        device.setTreble(source, treble.value());
    }

    void advance(float seconds) {
        // OpenAL moves a filter in steps, which are faint only if it moves slowly.
        if (treble.advance(seconds / 3)) {
            device.setTreble(source, treble.value());
        }
        boolean changed = gain.advance(seconds);
        changed |= x.advance(seconds);
        changed |= y.advance(seconds);
        if (changed) {
            sendPlaceAndGain();
        }
    }

    float gain() {
        return gain.value();
    }

    boolean isFadedOut() {
        return gain.value() == 0 && gain.target() == 0;
    }

    void play() {
        AL10.alSourcePlayDirect(context, source);
    }

    void pause() {
        AL10.alSourcePauseDirect(context, source);
    }

    boolean isPlaying() {
        AL10.alGetSourceiDirect(context, source, AL10.AL_SOURCE_STATE, state);
        return state[0] == AL10.AL_PLAYING;
    }

    private void sendPlaceAndGain() {
        float right = x.value() * WIDEST_PAN;
        float up = Math.copySign((float) Math.sqrt(1 - right * right), -y.value());
        AL10.alSource3fDirect(context, source, AL10.AL_POSITION, right, up, 0);
        // OpenAL's two channels add up to the same amplitude at every pan. This makes it the same power.
        AL10.alSourcefDirect(context, source, AL10.AL_GAIN, gain.value() / (float) Math.sqrt(1 + right * right));
    }
}
