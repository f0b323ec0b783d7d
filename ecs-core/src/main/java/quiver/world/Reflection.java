package quiver.world;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The little reflection that Quiver does on a game's own classes, never in a frame's steady state. */
final class Reflection {
    private Reflection() {}

    static <T> T instantiate(Class<T> type) {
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

    /** The fields declared below {@code base}, but for static and transient ones, by name: the JDK promises no order. */
    static List<Field> instanceFields(Class<?> type, Class<?> base) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> declaring = type; declaring != null && declaring != base; declaring = declaring.getSuperclass()) {
            fields.addAll(List.of(declaring.getDeclaredFields()));
        }
        fields.removeIf(
                field -> field.isSynthetic() || (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0);
        fields.sort(Comparator.comparing(Field::getName));
        return fields;
    }
}
