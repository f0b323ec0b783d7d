package quiver.audio;

import java.util.Arrays;

/** Keeps a recording that was not made to loop from clicking where its end meets its start. */
final class Seam {
    private static final int OVERLAPS_PER_SECOND = 20;

    private Seam() {}

    /** The samples themselves if they loop cleanly, or else a shorter copy whose end is faded into its start. */
    static short[] hide(short[] samples, int sampleRate) {
        int overlap = Math.min(sampleRate / OVERLAPS_PER_SECOND, samples.length / 2);
        int length = samples.length - overlap;
        long steps = 0;
        for (int i = 1; i < overlap; i++) {
            steps += Math.abs(samples[i] - samples[i - 1]);
        }
        long jump = Math.abs(samples[0] - samples[samples.length - 1]);
        // Twice the mean step is more than any step of a pure tone.
        if (jump * overlap <= 2 * steps) {
            return samples;
        }
        short[] loop = Arrays.copyOf(samples, length);
        for (int i = 0; i < overlap; i++) {
            double angle = Math.PI / 2 * i / overlap;
            double mixed = samples[i] * StrictMath.sin(angle) + samples[length + i] * StrictMath.cos(angle);
            loop[i] = Sound.toShort((float) mixed / Short.MAX_VALUE);
        }
        return loop;
    }
}
