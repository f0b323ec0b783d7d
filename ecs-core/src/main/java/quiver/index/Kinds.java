package quiver.index;

/** Each entity on the map has one kind, which is one bit of a long. Queries take any number of kinds or-ed together. */
public final class Kinds {
    public static final long CREATURE = 1;
    public static final long OBJECT = 1 << 1;
    public static final long ANY = -1;

    /** How many kinds a game can define. */
    public static final int CUSTOM_KINDS = 62;

    private Kinds() {}

    /** A game's own kind, numbered from 0. */
    public static long custom(int number) {
        if (number < 0 || number >= CUSTOM_KINDS) {
            throw new IllegalArgumentException(
                    "Custom kinds are numbered from 0 to " + (CUSTOM_KINDS - 1) + ", not " + number + ".");
        }
        return 1L << (number + Long.SIZE - CUSTOM_KINDS);
    }

    static int indexOf(long kind) {
        if (Long.bitCount(kind) != 1) {
            throw new IllegalArgumentException("An entity has exactly one kind, but 0x" + Long.toHexString(kind)
                    + " is " + Long.bitCount(kind) + ".");
        }
        return Long.numberOfTrailingZeros(kind);
    }

    static boolean includes(long kinds, int kindIndex) {
        return (kinds >>> kindIndex & 1) != 0;
    }
}
