package quiver.world;

import quiver.internal.ids.IdKeys;

/**
 * A handle is a long that names one entity for ever, in whichever world it moves to. Artemis reuses ids from the frame after a despawn, so
 * anything kept across frames holds handles, never ids.
 *
 * <p>In any other world it names nobody, and it is never equal to a ticket or a collider id. Worlds with the
 * same name, seed and history give equal handles. A handle may be negative, and its bits and order have no meaning.
 */
public final class Handle {
    /** No entity. */
    public static final long NONE = 0;

    private Handle() {}

    /** The handle as the id that its entity was born with, {@code @}, and a code for its generation and world, for messages. */
    public static String toString(long handle) {
        return IdKeys.describeHandle(handle);
    }

    /** Whether this is an entity id above 0 that was widened to a long. No handle has generation 0. */
    static boolean isId(long handle) {
        return Long.compareUnsigned(handle - 1, Integer.MAX_VALUE) < 0;
    }

    static IllegalArgumentException notAHandle(long entity) {
        return new IllegalArgumentException(entity + " is an entity id, not a handle. Convert it with world.handle().");
    }
}
