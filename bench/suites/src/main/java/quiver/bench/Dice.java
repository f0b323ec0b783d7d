package quiver.bench;

/** Inputs that change on every call, for one multiplication and no memory traffic. */
public final class Dice {
    private Dice() {}

    /** The next state of a 64-bit linear congruential generator. Its high bits are the random ones. */
    public static long roll(long state) {
        return state * 6364136223846793005L + 1442695040888963407L;
    }

    /** A number from 0 up to but not including the bound, from the top half of a state. */
    public static int below(long state, int bound) {
        return (int) (((state >>> 32) * bound) >>> 32);
    }
}
