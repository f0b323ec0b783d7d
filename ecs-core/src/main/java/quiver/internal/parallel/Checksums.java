package quiver.internal.parallel;

import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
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
import quiver.internal.collections.ArrayReads;

/**
 * Sums up an object and all that it leads to, so that a later sum shows whether anything there was written. A sum holds
 * only within one run of the program. It allocates only for a new class, or for more objects than it has met before.
 */
public final class Checksums {
    /** In place of a sample's number. */
    public static final int WHOLE = -1;

    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final int SAMPLED_ELEMENTS = 1024;

    private final Predicate<Object> isBorder;
    private final Predicate<Class<?>> isBase;
    private final Map<Class<?>, Shape> shapes = new HashMap<>();
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private final ObjectArrayList<Object> pending = new ObjectArrayList<>();
    private final ObjectArrayList<Object> borders = new ObjectArrayList<>();
    private final BiConsumer<Object, Object> addEntry = this::addEntry;
    private @Nullable Object[] elements = {};
    private @Nullable BiConsumer<Object, Mutability> visitor;
    private int sample;
    private long sum;

    // Of the map that is being read.
    private int entryStride;
    private int entriesToSkip;

    @SuppressWarnings("ArrayRecordComponent")
    private record Shape(Field[] numbers, Field[] references, boolean isOfTheJdk, Mutability mutability) {}

    /**
     * @param isBorder the objects that are not entered, unless a sum starts there
     * @param isBase the classes whose fields are left out, with those of their superclasses
     */
    public Checksums(Predicate<Object> isBorder, Predicate<Class<?>> isBase) {
        this.isBorder = isBorder;
        this.isBase = isBase;
    }

    /** Shows the visitor the root and each object that it leads to, short of the borders. */
    public void visit(Object root, BiConsumer<Object, Mutability> visitor) {
        this.visitor = visitor;
        try {
            of(root, WHOLE);
        } finally {
            this.visitor = null;
        }
    }

    /**
     * Sums up the root and what it leads to.
     *
     * @param sample {@link #WHOLE}, or a number that picks about a thousand elements of each longer array, collection and map.
     *     Successive numbers pick them all in turn.
     */
    public long of(Object root, int sample) {
        this.sample = sample;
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
        if (entriesToSkip-- == 0) {
            entriesToSkip = entryStride - 1;
            refer(key);
            refer(value);
        }
    }

    private int strideFor(int length) {
        return sample == WHOLE ? 1 : length / SAMPLED_ELEMENTS + 1;
    }

    private void referToSample(@Nullable Object[] array, int length) {
        for (int stride = strideFor(length), i = sample % stride; i < length; i += stride) {
            refer(array[i]);
        }
    }

    private void enter(Object object) throws IllegalAccessException {
        if (visitor != null) {
            visitor.accept(
                    object, object.getClass().isArray() ? Mutability.ofArray(object) : shapeOf(object).mutability);
        }
        if (object instanceof Object[] array) {
            referToSample(array, array.length);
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
            referToSample(elements, size);
            Arrays.fill(elements, 0, size, null);
        } else if (object instanceof Map<?, ?> map) {
            entryStride = strideFor(map.size());
            entriesToSkip = sample % entryStride;
            map.forEach(addEntry);
        } else if (object instanceof Number number) {
            add(Double.doubleToLongBits(number.doubleValue()));
        } else if (object instanceof BitSet bits) {
            add(bits.hashCode());
        } else if (object instanceof CharSequence text) {
            add(text.length());
        }
    }

    // Arrays.hashCode would miss some simple changes, such as adding 1 to an element and taking 31 from the next.
    private void addNumbers(Object array) {
        int length = Array.getLength(array);
        for (int stride = strideFor(length), i = sample % stride; i < length; i += stride) {
            add(ArrayReads.element(array, i));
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
        boolean hasVolatile = fields.stream().anyMatch(field -> Modifier.isVolatile(field.getModifiers()));
        boolean skipped = hasVolatile && !isBorder.test(object);
        if (skipped) {
            fields.clear();
        }
        boolean isOfTheJdk =
                type.getClassLoader() == null && type != Object.class && !isCollectionOfALibrary(object, type);
        for (Field field : fields) {
            FieldWatch.warmUp(field, object);
        }
        Shape shape = new Shape(
                fields.stream().filter(field -> field.getType().isPrimitive()).toArray(Field[]::new),
                fields.stream().filter(field -> !field.getType().isPrimitive()).toArray(Field[]::new),
                isOfTheJdk,
                skipped
                        ? Mutability.HIDDEN
                        : isOfTheJdk ? Mutability.ofJdkObject(object) : Mutability.ofFields(fields));
        shapes.put(object.getClass(), shape);
        return shape;
    }

    /** One that extends an abstract class of the JDK keeps its contents in fields of its own, and might box them. */
    private static boolean isCollectionOfALibrary(Object object, Class<?> ancestor) {
        return object.getClass() != ancestor && Modifier.isAbstract(ancestor.getModifiers());
    }
}
