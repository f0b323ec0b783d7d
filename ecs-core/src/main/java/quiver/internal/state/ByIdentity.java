package quiver.internal.state;

import it.unimi.dsi.fastutil.Hash;
import org.jspecify.annotations.Nullable;

/** Makes a hash table compare its keys by identity, since fastutil-core has no tables of references. */
final class ByIdentity implements Hash.Strategy<Object> {
    @Override
    public int hashCode(@Nullable Object key) {
        return System.identityHashCode(key);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object first, @Nullable Object second) {
        return first == second;
    }
}
