package quiver.internal.state;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads what the JDK's classes show of themselves only in their documented serial forms. */
@SuppressWarnings("BanSerializableRead")
final class SerialForm {
    private SerialForm() {}

    /** Notes the first object inside the one that is written, and writes none of them. */
    private static final class Peek extends ObjectOutputStream {
        private final List<Object> met = new ArrayList<>();
        private final List<Class<?>> enums = new ArrayList<>();

        Peek(Object outer, OutputStream bytes) throws IOException {
            super(bytes);
            enableReplaceObject(true);
            writeObject(outer);
        }

        @Override
        protected @Nullable Object replaceObject(Object object) {
            if (met.size() < 2) {
                met.add(object);
            }
            return met.size() == 1 ? object : null;
        }

        @Override
        protected void annotateClass(Class<?> type) {
            if (type.isEnum()) {
                enums.add(type);
            }
        }
    }

    /** The collection, array or comparator that a wrapper shows. */
    static Object backingOf(Object view) {
        Object backing = peek(view).met.get(1);
        // These two are written as proxies. An immutable collection can be copied instead, but an EnumSet may change.
        if (backing.getClass().getName().equals("java.util.CollSer")) {
            if (view instanceof Map<?, ?> map) {
                return Map.copyOf(map);
            }
            return view instanceof Set<?> set
                    ? Set.copyOf(set)
                    : ((Collection<?>) view).stream().toList();
        }
        if (backing.getClass().getEnclosingClass() == EnumSet.class) {
            throw new Unstorable(view.getClass(), "which hides an EnumSet. Hold that set or a Set.copyOf() of it");
        }
        return backing;
    }

    /** Any key that an empty map could have, or null if its enum has none. */
    static @Nullable Object anyKeyFor(EnumMap<?, ?> map) {
        return Arrays.stream(peek(map).enums.get(0).getEnumConstants())
                .findFirst()
                .orElse(null);
    }

    /** No method tells whether a map is in access order. That flag is the last byte of its serial form. */
    @SuppressWarnings("NonApiType")
    static boolean isInAccessOrder(LinkedHashMap<?, ?> map) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        peek(map, bytes);
        return bytes.toByteArray()[bytes.size() - 1] != 0;
    }

    /**
     * The size of the table of a {@code HashMap}, a {@code HashSet} or a {@code Hashtable}. Their serial forms end in that
     * size, a set's load factor, the number of keys, the keys and values, which are nulls of one byte here, and an end mark.
     */
    static int bucketsOf(Object container) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        peek(container, bytes);
        int after = container instanceof Map<?, ?> map ? 2 * map.size() : Float.BYTES + ((Set<?>) container).size();
        return ByteBuffer.wrap(bytes.toByteArray()).getInt(bytes.size() - 1 - after - 2 * Integer.BYTES);
    }

    static byte[] bytesOf(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static Object objectOf(byte[] bytes) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new Misfit("It holds a generator whose state is not valid (" + e.getMessage() + ").");
        }
    }

    private static Peek peek(Object outer) {
        return peek(outer, OutputStream.nullOutputStream());
    }

    private static Peek peek(Object outer, OutputStream bytes) {
        try (Peek peek = new Peek(outer, bytes)) {
            return peek;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
