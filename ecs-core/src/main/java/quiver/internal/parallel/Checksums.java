package quiver.internal.parallel;

import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Sums up an object and all that it leads to, so that a later sum shows whether anything there was written. A sum holds
 * only within one run of the program. It allocates only for a new class, or for more objects than it has met before.
 */
public final class Checksums {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final Predicate<Object> isBorder;
    private final Predicate<Class<?>> isBase;
    private final Map<Class<?>, Shape> shapes = new HashMap<>();
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private final ObjectArrayList<Object> pending = new ObjectArrayList<>();
    private final ObjectArrayList<Object> borders = new ObjectArrayList<>();
    private final BiConsumer<Object, Object> addEntry = this::addEntry;
    private @Nullable Object[] elements = {};
    private long sum;

    @SuppressWarnings("ArrayRecordComponent")
    private record Shape(Field[] numbers, Field[] references, boolean isOfTheJdk) {}

    /**
     * @param isBorder the objects that are not entered, unless a sum starts there
     * @param isBase the classes whose fields are left out, with those of their superclasses
     */
    public Checksums(Predicate<Object> isBorder, Predicate<Class<?>> isBase) {
        this.isBorder = isBorder;
        this.isBase = isBase;
    }

    public long of(Object root) {
        sum = 0;
        borders.clear();
        visited.add(root);
        pending.push(root);
        try {
            while (!pending.isEmpty()) {
                enter(pending.pop());
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("A field that " + root.getClass().getName() + " leads to is closed.", e);
        } finally {
            pending.clear();
            visited.clear();
        }
        return sum;
    }

    /** The borders at which the latest sum stopped. The next sum reuses the list. */
    public List<Object> borders() {
        return borders;
    }

    private void refer(@Nullable Object object) {
        add(System.identityHashCode(object));
        if (object != null && visited.add(object)) {
            (isBorder.test(object) ? borders : pending).add(object);
        }
    }

    private void addEntry(@Nullable Object key, @Nullable Object value) {
        refer(key);
        refer(value);
    }

    private void enter(Object object) throws IllegalAccessException {
        if (object instanceof Object[] array) {
            for (Object element : array) {
                refer(element);
            }
        } else if (object.getClass().isArray()) {
            addNumbers(object);
        } else {
            Shape shape = shapeOf(object);
            for (Field field : shape.numbers) {
                add(FieldWatch.bitsOf(field, object));
            }
            for (Field field : shape.references) {
                refer(field.get(object));
            }
            if (shape.isOfTheJdk) {
                addContents(object);
            }
        }
    }

    /** The JDK's fields are closed, so its objects are asked instead. */
    private void addContents(Object object) {
        if (object instanceof Collection<?> collection) {
            int size = collection.size();
            elements = collection.toArray(elements);
            for (int i = 0; i < size; i++) {
                refer(elements[i]);
                elements[i] = null;
            }
        } else if (object instanceof Map<?, ?> map) {
            map.forEach(addEntry);
        } else if (object instanceof Number number) {
            add(Double.doubleToLongBits(number.doubleValue()));
        } else if (object instanceof CharSequence text) {
            add(text.length());
        }
    }

    // Arrays.hashCode would miss some simple changes, such as adding 1 to an element and taking 31 from the next.
    private void addNumbers(Object array) {
        if (array instanceof int[] ints) {
            for (int value : ints) {
                add(value);
            }
        } else if (array instanceof float[] floats) {
            for (float value : floats) {
                add(Float.floatToRawIntBits(value));
            }
        } else if (array instanceof long[] longs) {
            for (long value : longs) {
                add(value);
            }
        } else if (array instanceof double[] doubles) {
            for (double value : doubles) {
                add(Double.doubleToRawLongBits(value));
            }
        } else if (array instanceof byte[] bytes) {
            for (byte value : bytes) {
                add(value);
            }
        } else if (array instanceof short[] shorts) {
            for (short value : shorts) {
                add(value);
            }
        } else if (array instanceof char[] chars) {
            for (char value : chars) {
                add(value);
            }
        } else {
            for (boolean value : (boolean[]) array) {
                add(value ? 1 : 0);
            }
        }
    }

    private void add(long value) {
        sum = Long.rotateLeft((sum + value) * MULTIPLIER, 29) + 1;
    }

    private Shape shapeOf(Object object) throws IllegalAccessException {
        Shape known = shapes.get(object.getClass());
        if (known != null) {
            return known;
        }
        List<Field> fields = new ArrayList<>();
        Class<?> type = object.getClass();
        for (; type.getClassLoader() != null && !isBase.test(type); type = type.getSuperclass()) {
            fields.addAll(Arrays.asList(type.getDeclaredFields()));
        }
        fields.removeIf(field -> Modifier.isStatic(field.getModifiers()) || !field.trySetAccessible());
        // Such a class, a logger perhaps, is made for sharing.
        if (!isBorder.test(object) && fields.stream().anyMatch(field -> Modifier.isVolatile(field.getModifiers()))) {
            fields.clear();
        }
        for (Field field : fields) {
            FieldWatch.warmUp(field, object);
        }
        Shape shape = new Shape(
                fields.stream().filter(field -> field.getType().isPrimitive()).toArray(Field[]::new),
                fields.stream().filter(field -> !field.getType().isPrimitive()).toArray(Field[]::new),
                type.getClassLoader() == null && type != Object.class && !isCollectionOfALibrary(object, type));
        shapes.put(object.getClass(), shape);
        return shape;
    }

    /** One that extends an abstract class of the JDK keeps its contents in fields of its own, and might box them. */
    private static boolean isCollectionOfALibrary(Object object, Class<?> ancestor) {
        return object.getClass() != ancestor && Modifier.isAbstract(ancestor.getModifiers());
    }
}
