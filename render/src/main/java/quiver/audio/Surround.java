package quiver.audio;

import quiver.ambience.Arrival;
import quiver.ambience.Side;

/**
 * A looping sound on voices that stand still: a clear one and a muffled one on each side of the listener. Only their
 * gains change, so the sound cannot jump. Each plays another part of the loop: unlike signals surround a listener,
 * where like ones would sound as one point between them. While silent it is paused, and costs the mixer nothing.
 */
final class Surround {
    private static final Side[] SIDES = Side.values();

    private final Voice[] voices = new Voice[2 * SIDES.length];
    private boolean playing;

    Surround(Device device, Sound sound) {
        short[] loop = Seam.hide(sound.samples(), sound.sampleRate());
        int buffer = device.newBuffer(loop, sound.sampleRate());
        for (int i = 0; i < voices.length; i++) {
            voices[i] = new Voice(device);
            voices[i].load(buffer, 1);
            voices[i].loopFrom(loop.length / voices.length * i);
            aim(i, 0);
            voices[i].jumpToAim();
        }
    }

    void aim(Arrival arrival) {
        for (int i = 0; i < voices.length; i++) {
            float muffling = arrival.muffling(sideOf(i));
            float share = arrival.share(sideOf(i)) * (isMuffled(i) ? muffling : Math.max(0, 1 - muffling));
            aim(i, arrival.loudness() * (float) Math.sqrt(share));
        }
    }

    void fadeOut() {
        for (Voice voice : voices) {
            voice.fadeOut();
        }
    }

    void advance(float seconds) {
        if (!playing && isFadedOut()) {
            return;
        }
        for (Voice voice : voices) {
            // OpenAL starts a source at its gain without a ramp, so the first frame is played at none.
            voice.advance(playing ? seconds : 0);
        }
        boolean audible = !isFadedOut();
        if (audible != playing) {
            playing = audible;
            for (Voice voice : voices) {
                if (audible) {
                    voice.play();
                } else {
                    voice.pause();
                }
            }
        }
    }

    private boolean isFadedOut() {
        for (Voice voice : voices) {
            if (!voice.isFadedOut()) {
                return false;
            }
        }
        return true;
    }

    private void aim(int voice, float gain) {
        voices[voice].aim(
                gain,
                isMuffled(voice) ? 1 : 0,
                sideOf(voice).dx(),
                sideOf(voice).dy());
    }

    private static Side sideOf(int voice) {
        return SIDES[voice / 2];
    }

    private static boolean isMuffled(int voice) {
        return voice % 2 == 1;
    }
}
