package quiver.internal.ids;

import it.unimi.dsi.fastutil.HashCommon;

/**
 * Keeps the numbers of different worlds and kinds apart. A pool works with <i>plain</i> numbers, and a game gets them
 * XORed with the pool's key. Decoded with another key, a number has an index or a generation that nothing has.
 *
 * <pre>
 * plain  | legacy : 1 | count : 30     | alive : 1 | index : 32                            |
 * key    | 1          | from seed : 30 | 0         | kind : 2 | from seed : 6 | zeros : 24 |
 * </pre>
 *
 * The high half of a plain number is its generation, which goes up at birth and again at death.
 *
 * <p>Saves from before there were keys hold plain numbers in places that only the game knows. So loading one sets the
 * legacy bit of what is alive, which keeps its number until it dies. Those numbers are positive, and keyed ones negative.
 */
public final class IdKeys {
    /** The key under which every number is as it was before there were keys. */
    public static final long LEGACY_KEY = Long.MIN_VALUE;

    /** The legacy bit of a plain number. */
    public static final long LEGACY = Long.MIN_VALUE;

    private static final int KIND_SHIFT = 30;
    private static final long HANDLE = 1L << KIND_SHIFT;
    private static final long TICKET = 2L << KIND_SHIFT;
    private static final long COLLIDER = 3L << KIND_SHIFT;
    private static final long KIND = 3L << KIND_SHIFT;
    private static final long ALIVE = 1L << 32;
    private static final long ZEROS = (1 << 24) - 1;
    private static final long EARLY_LIVES = ((1L << 11) - 1) << 32;
    private static final long FROM_SEED = ~(LEGACY | ALIVE | KIND | ZEROS);
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private IdKeys() {}

    /** What the keys of a world are made from. Without a name it is the seed. */
    public static long seedOf(String worldName, long seed) {
        for (int i = 0; i < worldName.length(); i++) {
            seed = HashCommon.murmurHash3(seed + GOLDEN_RATIO + worldName.charAt(i));
        }
        return seed;
    }

    public static long forHandles(long seed) {
        return key(seed, HANDLE);
    }

    public static long forTickets(long seed) {
        return key(seed, TICKET);
    }

    /** Collider ids sort by slot, so only their low half has a key: the kind, and 30 bits from the seed. */
    public static int forColliders(long seed) {
        return (int) (mix(seed, COLLIDER) | COLLIDER);
    }

    /** Whether a stored key is one that the pools of handles could have had. */
    public static boolean isForHandles(long key) {
        return isKey(key, HANDLE);
    }

    public static boolean isForTickets(long key) {
        return isKey(key, TICKET);
    }

    public static boolean isForColliders(int key) {
        return (key & KIND) == COLLIDER;
    }

    public static long encode(long plain, long key) {
        return plain ^ (plain < 0 ? LEGACY_KEY : key);
    }

    public static long decode(long number, long key) {
        return number ^ (number < 0 ? key : LEGACY_KEY);
    }

    /** Whether a number has the form of a keyed handle, of whatever world. */
    public static boolean looksLikeHandle(long number) {
        return looksLike(number, HANDLE);
    }

    public static boolean looksLikeTicket(long number) {
        return looksLike(number, TICKET);
    }

    /** The index of a number without its key. An index of 2²⁴ or more loses its high bits. */
    public static int shortIndex(long number) {
        return (int) (number & ZEROS);
    }

    /** The generation of what is born in a dead place. It has no legacy bit, and after the highest comes 1. */
    public static int nextLife(int deadGeneration) {
        return (deadGeneration + 1) & Integer.MAX_VALUE;
    }

    /** Whether a keyed plain number is one that its place, which now has this generation, has had. */
    public static boolean wasIssued(long plain, int generation) {
        return plain > 0 && (plain & ALIVE) != 0 && plain >>> 32 <= generation;
    }

    /** Whether a plain number is among the first 2¹⁰ lives of an index below 2²⁴. One in 2²⁵ decoded with a wrong key is. */
    static boolean isEarly(long plain) {
        return (plain & ~(EARLY_LIVES | ZEROS)) == 0;
    }

    private static long key(long seed, long kind) {
        return LEGACY | (mix(seed, kind) & FROM_SEED) | kind;
    }

    private static long mix(long seed, long kind) {
        return HashCommon.murmurHash3(seed + kind * GOLDEN_RATIO);
    }

    private static boolean isKey(long key, long kind) {
        return key == LEGACY_KEY || (key & ~FROM_SEED) == (LEGACY | kind);
    }

    private static boolean looksLike(long number, long kind) {
        return (number & (LEGACY | ALIVE | KIND)) == (LEGACY | ALIVE | kind);
    }

    public static String describeHandle(long handle) {
        return handle == 0 ? "none" : shortIndex(handle) + "@" + Long.toHexString(handle >>> 24);
    }
}
