package quiver.actions;

/** Packs two ints into an action's payload. A payload may as well be a handle or any other long. */
public final class Payload {
    private Payload() {}

    public static long of(int first, int second) {
        return (long) first << 32 | Integer.toUnsignedLong(second);
    }

    public static int first(long payload) {
        return (int) (payload >>> 32);
    }

    public static int second(long payload) {
        return (int) payload;
    }
}
