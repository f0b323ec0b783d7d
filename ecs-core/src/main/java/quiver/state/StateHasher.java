package quiver.state;

import it.unimi.dsi.fastutil.HashCommon;

/** Folds a sequence of values into 64 bits, the same on every JDK. It finds divergence; it is not cryptographic. */
public final class StateHasher {
    private static final long ODD_STEP = 0x9E3779B97F4A7C15L;

    private long hash;

    /** One step of hashing, for where a hasher should not be allocated. A new hasher's hash is 0. */
    public static long fold(long hash, long value) {
        return HashCommon.murmurHash3((hash ^ value) + ODD_STEP);
    }

    public static long fold(long hash, String text) {
        for (int i = 0; i < text.length(); i++) {
            hash = fold(hash, text.charAt(i));
        }
        return fold(hash, text.length());
    }

    public StateHasher add(long value) {
        hash = fold(hash, value);
        return this;
    }

    public StateHasher add(String text) {
        hash = fold(hash, text);
        return this;
    }

    public long hash() {
        return hash;
    }
}
