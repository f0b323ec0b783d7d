package quiver.world;

/**
 * A handle names one entity for ever: its generation in the high half of a long and its id in the low half. Artemis
 * reuses ids from the frame after a despawn, so anything kept across frames holds handles, never ids.
 */
public final class Handle {
    /** No entity. */
    public static final long NONE = 0;

    private Handle() {}

    /** The handle as {@code id@generation}, for messages. */
    public static String toString(long handle) {
        return handle == NONE ? "none" : entity(handle) + "@" + Integer.toUnsignedString(generation(handle));
    }

    static long of(int entity, int generation) {
        return (long) generation << 32 | entity;
    }

    /** Whether this is an entity id above 0 that was widened to a long. No handle has generation 0. */
    static boolean isId(long handle) {
        return Long.compareUnsigned(handle - 1, Integer.MAX_VALUE) < 0;
    }

    static IllegalArgumentException notAHandle(long entity) {
        return new IllegalArgumentException(entity + " is an entity id, not a handle. Convert it with world.handle().");
    }

    static int entity(long handle) {
        return (int) handle;
    }

    static int generation(long handle) {
        return (int) (handle >>> 32);
    }
}
