package quiver.audio;

/** A value that follows its target smoothly, with no jump in the value or in its slope, and then comes to rest. */
final class Glide {
    /** Two lags of this length in a row cover nine tenths of a change in a third of a second. */
    private static final float LAG_SECONDS = 0.075f;

    /** A longer frame is treated as this long, so that a stall makes no jump. */
    private static final float LONGEST_STEP_SECONDS = 1f / 30;

    private static final float NEAR_ENOUGH = 1e-4f;

    private float target;
    private float halfway;
    private float value;

    Glide(float value) {
        jumpTo(value);
    }

    float value() {
        return value;
    }

    float target() {
        return target;
    }

    void aimAt(float target) {
        this.target = target;
    }

    void jumpTo(float value) {
        this.target = value;
        this.halfway = value;
        this.value = value;
    }

    /** Moves on, and returns whether the value has changed. */
    boolean advance(float seconds) {
        float before = value;
        if (Math.abs(target - value) + Math.abs(target - halfway) < NEAR_ENOUGH) {
            jumpTo(target);
        } else {
            float step = Math.min(seconds, LONGEST_STEP_SECONDS);
            float part = step / (step + LAG_SECONDS);
            halfway += (target - halfway) * part;
            value += (halfway - value) * part;
        }
        return value != before;
    }
}
