package quiver.state;

import it.unimi.dsi.fastutil.HashCommon;

/** Folds a sequence of values into 64 bits, the same on every JDK. It finds divergence; it is not cryptographic. */
public final class StateHasher {
    private static final long ODD_STEP = 0x9E3779B97F4A7C15L;

    private long hash;

    public StateHasher add(long value) {
        hash = HashCommon.murmurHash3((hash ^ value) + ODD_STEP);
        return this;
    }

    public StateHasher add(String text) {
        for (int i = 0; i < text.length(); i++) {
            add(text.charAt(i));
        }
        return add(text.length());
    }

    public long hash() {
        return hash;
    }
}
