package quiver.hunt.sounds;

import quiver.audio.Sound;
import quiver.random.RandomStream;

/**
 * A sound being built by adding parts. Times are in seconds, and a part's length is how long it takes to fall by 60 dB.
 * It uses only arithmetic and {@link StrictMath}, so it comes out the same on every JDK.
 */
final class Track {
    static final int RATE = 48_000;

    private static final double SILENT = 0.001;
    private static final float TONE_ATTACK = 0.0015f;
    private static final float FINAL_FADE = 0.02f;

    private final float[] samples;
    private final boolean loops;
    private final RandomStream random;

    private Track(String name, float seconds, boolean loops) {
        samples = new float[samplesIn(seconds)];
        this.loops = loops;
        random = new RandomStream(0, name);
    }

    static Track once(String name, float seconds) {
        return new Track(name, seconds, false);
    }

    /** A part that runs off the end of a loop goes on at its start, so the loop has no seam. */
    static Track loop(String name, float seconds) {
        return new Track(name, seconds, true);
    }

    /** A number from this track's own stream. */
    float between(float least, float most) {
        return least + (most - least) * random.nextFloat();
    }

    /** Adds a sine that is struck and dies away, sliding from one pitch to another. */
    Track tone(float start, float length, float fromHz, float toHz, float level) {
        float[] part = new float[samplesIn(length)];
        float turn = turnPerSample(fromHz);
        float slide = (turnPerSample(toHz) - turn) / part.length;
        float sine = 0;
        float cosine = 1;
        for (int i = 0; i < part.length; i++) {
            part[i] = sine;
            sine += turn * cosine;
            cosine -= turn * sine;
            turn += slide;
        }
        return add(part, start, TONE_ATTACK, level);
    }

    /** Adds a band of noise that swells for {@code attack} and dies away, sliding from one pitch to another. */
    Track noise(float start, float attack, float length, float fromHz, float toHz, float sharpness, float level) {
        float[] part = new float[samplesIn(attack + length)];
        BandPass band = new BandPass(sharpness);
        float turn = turnPerSample(fromHz);
        float slide = (turnPerSample(toHz) - turn) / part.length;
        for (int i = 0; i < part.length; i++) {
            part[i] = band.filter(between(-1, 1), turn + slide * i) * levelling(turn + slide * i, sharpness);
        }
        return add(part, start, attack, level);
    }

    /** Adds a steady band of noise to the whole of a loop. */
    Track wash(float hz, float sharpness, float level) {
        BandPass band = new BandPass(sharpness);
        float turn = turnPerSample(hz);
        float gain = level * levelling(turn, sharpness);
        float[] leadIn = new float[RATE / 10];
        // The filter first hears the noise that the loop ends with, so it ends in the state that it starts in.
        for (int i = 0; i < leadIn.length; i++) {
            leadIn[i] = between(-1, 1);
            band.filter(leadIn[i], turn);
        }
        int ending = samples.length - leadIn.length;
        for (int i = 0; i < samples.length; i++) {
            samples[i] += gain * band.filter(i < ending ? between(-1, 1) : leadIn[i - ending], turn);
        }
        return this;
    }

    /** The sound, scaled so that its highest sample is {@code peak}. */
    Sound finish(float peak) {
        float highest = 0;
        for (float sample : samples) {
            highest = Math.max(highest, Math.abs(sample));
        }
        float fadeSamples = samplesIn(FINAL_FADE);
        for (int i = 0; i < samples.length; i++) {
            float fade = loops ? 1 : Math.min(1, (samples.length - 1 - i) / fadeSamples);
            samples[i] *= fade * peak / highest;
        }
        return Sound.of(samples, RATE);
    }

    /** A frequency as the oscillator and the filter take it: nearly the angle that one sample turns through. */
    static float turnPerSample(float hz) {
        return (float) (2 * StrictMath.sin(Math.PI * hz / RATE));
    }

    private Track add(float[] part, float start, float attack, float level) {
        int first = samplesIn(start);
        int rise = samplesIn(attack);
        float decay = (float) StrictMath.pow(SILENT, 1.0 / (part.length - rise));
        int count = loops ? part.length : Math.min(part.length, samples.length - first);
        float gain = level;
        for (int i = 0, at = first % samples.length; i < count; i++) {
            samples[at] += part[i] * (i < rise ? level * i / rise : gain);
            gain *= i < rise ? 1 : decay;
            at = at + 1 == samples.length ? 0 : at + 1;
        }
        return this;
    }

    /** Makes any band of noise about as strong as a tone of the same level. */
    private static float levelling(float turn, float sharpness) {
        return (float) Math.sqrt(2 / (turn * sharpness));
    }

    private static int samplesIn(float seconds) {
        return Math.round(seconds * RATE);
    }
}
