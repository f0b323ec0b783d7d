package quiver.world;

import quiver.internal.ids.IdKeys;

/**
 * A handle is a long that names one entity for ever, in whichever world it moves to. Artemis reuses ids from the frame after a despawn, so
 * anything kept across frames holds handles, never ids.
 *
 * <p>In any other world it names nobody, and it is never equal to a ticket or a collider id. Worlds with the
 * same name, seed and history give equal handles. A handle may be negative, and its bits and order have no meaning.
 *
 * <p>The chance that a handle from a world with another name or seed matches by accident is 1 in 2³⁶. An id has 2³⁰
 * lives before its handles repeat. Passing an id in place of a handle is an error, except that a {@code long} holding
 * id 0 is {@link #NONE}.
 *
 * <p>An entity from a save of format 1 keeps its old number, which an equally old entity of another level or an equally
 * old action may share. Its first trip to another world therefore gives it a new handle, and cuts its links to the
 * entities that stay.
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
