package quiver.state;

import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forms that need no registering. */
final class BuiltInForms {
    private static final List<Class<?>> SCALARS = List.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private static final List<Class<?>> COLLECTIONS = List.of(
            ArrayList.class,
            LinkedList.class,
            ArrayDeque.class,
            PriorityQueue.class,
            HashSet.class,
            LinkedHashSet.class,
            TreeSet.class,
            EnumSet.class,
            HashMap.class,
            LinkedHashMap.class,
            TreeMap.class,
            EnumMap.class,
            Bag.class);

    private static final List<Form> BUILT_IN = Stream.of(
                    SCALARS.stream().map(ScalarForm::new),
                    COLLECTIONS.stream().map(CollectionForm::new),
                    frozen(),
                    wrappers())
            .<Form>flatMap(forms -> forms)
            .toList();

    private static final Map<String, Form> BUILT_IN_BY_NAME =
            BUILT_IN.stream().collect(Collectors.toUnmodifiableMap(form -> form.name, form -> form));

    private BuiltInForms() {}

    static @Nullable Form named(String name) {
        return BUILT_IN_BY_NAME.get(name);
    }

    /** The name that a class has among the built-in forms, if it is there. The JDK's private classes go by their kind. */
    static String nameOf(Class<?> type) {
        String name = type.getName();
        if (EnumSet.class.isAssignableFrom(type)) {
            return EnumSet.class.getName();
        }
        if (Stream.of("ImmutableCollections$", "Collections$Empty", "Collections$Singleton")
                .anyMatch(prefix -> name.startsWith("java.util." + prefix))) {
            return Stream.of(List.class, Set.class, Map.class)
                    .filter(kind -> kind.isAssignableFrom(type))
                    .map(Class::getName)
                    .findAny()
                    .orElse(name);
        }
        return name;
    }

    /** A class that arrays may be of without being registered. */
    static @Nullable Class<?> elementNamed(String name) {
        return Stream.<Class<?>>concat(
                        Stream.of(
                                boolean.class,
                                char.class,
                                byte.class,
                                short.class,
                                int.class,
                                long.class,
                                float.class,
                                double.class,
                                Object.class),
                        BUILT_IN.stream().map(form -> form.type))
                .filter(type -> type.getName().equals(name))
                .findAny()
                .orElse(null);
    }

    private static Stream<Form> frozen() {
        return Stream.of(
                new FrozenForm(
                        List.class,
                        CollectionForm::contentsOf,
                        contents -> Arrays.stream(contents).toList()),
                new FrozenForm(Set.class, CollectionForm::contentsOf, contents -> Set.copyOf(Arrays.asList(contents))),
                new FrozenForm(
                        Map.class,
                        CollectionForm::contentsOf,
                        contents -> Map.copyOf(
                                (Map<?, ?>) new CollectionForm(HashMap.class).fill(new HashMap<>(), contents))),
                new FrozenForm(Arrays.asList().getClass(), CollectionForm::contentsOf, Arrays::asList),
                new FrozenForm(
                        Optional.class,
                        optional -> ((Optional<?>) optional).stream().toArray(),
                        contents -> Arrays.stream(contents).findAny()),
                FrozenForm.ofText(UUID.class, UUID::fromString),
                FrozenForm.ofText(BigInteger.class, BigInteger::new),
                FrozenForm.ofText(BigDecimal.class, BigDecimal::new));
    }

    private static Stream<Form> wrappers() {
        return Stream.of(
                new WrapperForm<>(IntArrayList.class, int[].class, IntArrayList::toIntArray, (list, values) -> {
                    list.clear();
                    list.addElements(0, values);
                }),
                new WrapperForm<>(LongArrayList.class, long[].class, LongArrayList::toLongArray, (list, values) -> {
                    list.clear();
                    list.addElements(0, values);
                }),
                new WrapperForm<>(FloatArrayList.class, float[].class, FloatArrayList::toFloatArray, (list, values) -> {
                    list.clear();
                    list.addElements(0, values);
                }),
                new WrapperForm<>(
                        IntBag.class, int[].class, bag -> Arrays.copyOf(bag.getData(), bag.size()), (bag, values) -> {
                            bag.clear();
                            for (int value : values) {
                                bag.add(value);
                            }
                        }),
                new WrapperForm<>(BitSet.class, long[].class, BitSet::toLongArray, (bits, words) -> {
                    bits.clear();
                    if (words.length > 0) {
                        bits.or(BitSet.valueOf(words));
                    }
                }),
                new WrapperForm<>(StringBuilder.class, String.class, StringBuilder::toString, (builder, text) -> {
                    builder.setLength(0);
                    builder.append(text);
                }));
    }
}
