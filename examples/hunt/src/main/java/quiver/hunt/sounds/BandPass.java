package quiver.hunt.sounds;

/** A state-variable filter that passes one band of a signal. Its centre may move from sample to sample. */
final class BandPass {
    private final float damping;
    private float low;
    private float band;

    /** The higher the sharpness, the narrower the band: about 1 for a hiss, 10 for a whistle. */
    BandPass(float sharpness) {
        damping = 1 / sharpness;
    }

    /** Takes the next sample, and the centre as {@link Track#turnPerSample}. It is stable up to about 6 kHz. */
    float filter(float sample, float turn) {
        low += turn * band;
        band += turn * (sample - low - damping * band);
        return band;
    }
}
