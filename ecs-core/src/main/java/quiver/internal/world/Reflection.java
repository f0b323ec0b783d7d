package quiver.internal.world;

import java.lang.reflect.Constructor;

/** The little reflection that Quiver does on a game's own classes, never in a frame's steady state. */
public final class Reflection {
    private Reflection() {}

    public static <T> T instantiate(Class<T> type) {
        try {
            Constructor<T> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (NoSuchMethodException | InstantiationException e) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " must be a concrete, static class with a constructor without arguments.",
                    e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The constructor of " + type.getSimpleName() + " failed.", e);
        }
    }
}
