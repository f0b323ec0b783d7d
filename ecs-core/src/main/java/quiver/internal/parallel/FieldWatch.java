package quiver.internal.parallel;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.parallel.RangeTask;
import quiver.parallel.Workers;

/**
 * Finds the writes that a parallel loop makes to state which all its threads share, by comparing before and after. It
 * watches the fields of one object, and of each object in those fields its numbers, or its size if it is a collection.
 * An object whose class has a volatile field is taken to be made for sharing. The elements of arrays are not watched.
 * A {@link java.util.Random} in a field of the object, or of what a lambda captured, gets a {@link RandomTrap}.
 *
 * <p>A loop costs a few nanoseconds for each field. It allocates only when it first meets a class in a field.
 */
public final class FieldWatch {
    /** Newer JDKs compile a field's accessor on its 128th use, which allocates. */
    private static final int READS_TO_WARM_UP = 130;

    private final Map<Class<?>, Watched[]> fieldsByClass = new HashMap<>();
    private final Map<Class<?>, RandomTrap[]> trapsByClass = new HashMap<>();
    private final Class<?> base;
    private final boolean outermost;
    private Class<?> type = Object.class;
    private Watched[] fields = {};
    private boolean hasSize;
    private int size;

    /** One field, and what it held before the loop. */
    private static final class Watched {
        final Field field;
        final @Nullable FieldWatch inside;
        long number;

        @Nullable
        Object object;

        Watched(Field field) {
            this.field = field;
            inside = field.getType().isPrimitive() ? null : new FieldWatch(Object.class, false);
        }
    }

    /** Watches the fields that are declared below this class. */
    public FieldWatch(Class<?> base) {
        this(base, true);
    }

    private FieldWatch(Class<?> base, boolean outermost) {
        this.base = base;
        this.outermost = outermost;
    }

    /** Runs a loop, and then throws if it has written to the object. */
    public void run(Object shared, Workers workers, int items, int grain, RangeTask task) {
        workers.finish();
        try {
            remember(shared);
            setTraps(shared, true);
            try {
                workers.run(items, grain, task);
            } finally {
                setTraps(shared, false);
            }
            String written = findWrite(shared);
            if (written != null) {
                throw new IllegalStateException("A parallel loop cannot write " + written
                        + ", which all its threads share. Use a local variable, a column or scratch space from"
                        + " workers.each(), and combine the results after the loop.");
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("The fields of " + type.getName() + " cannot be read.", e);
        }
    }

    private void remember(Object owner) throws IllegalAccessException {
        if (owner.getClass() != type) {
            type = owner.getClass();
            Watched[] known = fieldsByClass.get(type);
            fields = known != null ? known : startWatching(owner);
            // The fields of the JDK's collections are closed, and its concurrent ones are made for sharing.
            hasSize = type.getPackageName().equals("java.util");
        }
        size = sizeOf(owner);
        for (Watched watched : fields) {
            if (watched.inside == null) {
                watched.number = bitsOf(watched.field, owner);
            } else if ((watched.object = watched.field.get(owner)) != null) {
                watched.inside.remember(watched.object);
            }
        }
    }

    private void setTraps(Object owner, boolean installed) throws IllegalAccessException {
        RandomTrap[] known = trapsByClass.get(type);
        for (RandomTrap trap : known != null ? known : makeTraps(owner)) {
            if (installed) {
                trap.install(owner);
            } else {
                trap.remove(owner);
            }
        }
        if (type.isSynthetic()) {
            for (Watched watched : fields) {
                if (watched.inside != null && watched.object != null) {
                    watched.inside.setTraps(watched.object, installed);
                }
            }
        }
    }

    private RandomTrap[] makeTraps(Object owner) throws IllegalAccessException {
        RandomTrap[] traps = declaredFields().stream()
                .filter(RandomTrap::fits)
                .map(RandomTrap::new)
                .toArray(RandomTrap[]::new);
        for (RandomTrap trap : traps) {
            for (int use = 0; use < READS_TO_WARM_UP; use++) {
                trap.install(owner);
                trap.remove(owner);
            }
        }
        trapsByClass.put(type, traps);
        return traps;
    }

    private Watched[] startWatching(Object owner) throws IllegalAccessException {
        Watched[] found = fieldsToWatch().stream().map(Watched::new).toArray(Watched[]::new);
        for (Watched watched : found) {
            warmUp(watched.field, owner);
        }
        fieldsByClass.put(type, found);
        return found;
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable String findWrite(Object owner) throws IllegalAccessException {
        if (sizeOf(owner) != size) {
            return "the contents of the " + type.getSimpleName();
        }
        for (Watched watched : fields) {
            if (watched.inside == null) {
                if (bitsOf(watched.field, owner) != watched.number) {
                    return nameOf(watched.field);
                }
            } else if (watched.field.get(owner) != watched.object) {
                return nameOf(watched.field);
            } else if (watched.object != null) {
                String written = watched.inside.findWrite(watched.object);
                if (written != null) {
                    // The fields in which a lambda keeps what it captured have no names that a game would know.
                    return type.isSynthetic() ? written : written + " in " + nameOf(watched.field);
                }
            }
        }
        return null;
    }

    private List<Field> declaredFields() {
        List<Field> found = new ArrayList<>();
        for (Class<?> each = type; each != null && each != base && !isOfTheJdk(each); each = each.getSuperclass()) {
            found.addAll(Arrays.asList(each.getDeclaredFields()));
        }
        return found;
    }

    private List<Field> fieldsToWatch() {
        List<Field> found = declaredFields();
        if (!outermost && found.stream().anyMatch(field -> Modifier.isVolatile(field.getModifiers()))) {
            return List.of();
        }
        found.removeIf(field -> !mayChange(field) || !field.trySetAccessible());
        return found;
    }

    private boolean mayChange(Field field) {
        int modifiers = field.getModifiers();
        if (field.getType().isPrimitive()) {
            return !Modifier.isFinal(modifiers) && (outermost || !Modifier.isStatic(modifiers));
        }
        return outermost;
    }

    private static boolean isOfTheJdk(Class<?> type) {
        return type.getClassLoader() == null;
    }

    private int sizeOf(Object object) {
        if (!hasSize) {
            return 0;
        }
        if (object instanceof Collection<?> collection) {
            return collection.size();
        }
        return object instanceof Map<?, ?> map ? map.size() : 0;
    }

    static void warmUp(Field field, Object owner) throws IllegalAccessException {
        for (int read = 0; read < READS_TO_WARM_UP; read++) {
            if (field.getType().isPrimitive()) {
                var unused = bitsOf(field, owner);
            } else {
                var unused = field.get(owner);
            }
        }
    }

    static long bitsOf(Field field, Object owner) throws IllegalAccessException {
        Class<?> kind = field.getType();
        if (kind == boolean.class) {
            return field.getBoolean(owner) ? 1 : 0;
        }
        return kind == float.class || kind == double.class
                ? Double.doubleToLongBits(field.getDouble(owner))
                : field.getLong(owner);
    }

    static String nameOf(Field field) {
        return field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }
}
