package quiver.internal.state;

import com.artemis.utils.IntBag;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forms of the JDK's classes, and of Artemis' collections. */
@SuppressWarnings({"unchecked", "rawtypes", "JavaUtilDate", "JdkObsolete"})
final class JdkForms {
    private static final String COLLECTIONS = "java.util.Collections$";

    private JdkForms() {}

    /** Which of several private classes the JDK picks is its own affair, so those go by their kind. */
    static String nameOf(Class<?> type) {
        Stream<Class<?>> kinds = type.getName().startsWith("java.util.ImmutableCollections$")
                ? Stream.of(List.class, Set.class, Map.class)
                : Stream.of(EnumSet.class, ZoneId.class);
        return kinds.filter(kind -> kind.isAssignableFrom(type))
                .findAny()
                .orElse(type)
                .getName();
    }

    static @Nullable Form named(String name) {
        if (name.startsWith(COLLECTIONS)) {
            return helper(name);
        }
        if (name.startsWith("java.time.")) {
            return time(name);
        }
        return collection(name);
    }

    private static @Nullable Form collection(String name) {
        return switch (name) {
            case "java.util.ArrayList",
                    "java.util.LinkedList",
                    "java.util.ArrayDeque",
                    "java.util.Vector",
                    "java.util.Stack",
                    "java.util.PriorityQueue",
                    "java.util.LinkedHashSet",
                    "java.util.TreeSet",
                    "java.util.TreeMap",
                    "java.util.IdentityHashMap",
                    "java.util.concurrent.CopyOnWriteArraySet",
                    "java.util.concurrent.ConcurrentLinkedQueue",
                    "java.util.concurrent.ConcurrentLinkedDeque",
                    "java.util.concurrent.ConcurrentSkipListMap",
                    "java.util.concurrent.ConcurrentSkipListSet",
                    "java.util.concurrent.CopyOnWriteArrayList" -> new CollectionForm(jdkClass(name));
            case "java.util.HashMap", "java.util.HashSet", "java.util.concurrent.ConcurrentHashMap" ->
                new JdkCollectionForms.Hashed(jdkClass(name));
            case "java.util.Hashtable" -> new JdkCollectionForms.OfHashtable();
            case "java.util.concurrent.ConcurrentHashMap$KeySetView" -> new JdkCollectionForms.ConcurrentKeys();
            case "java.util.LinkedHashMap" -> new JdkCollectionForms.Linked();
            case "java.util.EnumSet", "java.util.EnumMap" -> new JdkCollectionForms.OfEnums(jdkClass(name));
            case "com.artemis.utils.Bag" -> new JdkCollectionForms.OfBag();
            case "java.util.List" -> new JdkCollectionForms.ImmutableList();
            case "java.util.Set" -> FrozenForm.ofCollection(Set.class, JdkForms::immutableSet);
            case "java.util.Map" -> FrozenForm.ofCollection(Map.class, JdkForms::immutableMap);
            case "java.util.Arrays$ArrayList" -> new ViewForm<>(jdkClass(name), Object[].class, Arrays::asList);
            case "java.util.Optional" ->
                new FrozenForm(
                        Optional.class,
                        optional -> ((Optional<?>) optional).stream().toArray(),
                        contents -> Arrays.stream(contents).findAny());
            case "java.util.KeyValueHolder" ->
                new FrozenForm(jdkClass(name), JdkForms::keyAndValue, pair -> Map.entry(pair[0], pair[1]));
            case "java.util.AbstractMap$SimpleImmutableEntry" ->
                new FrozenForm(
                        jdkClass(name),
                        JdkForms::keyAndValue,
                        pair -> new AbstractMap.SimpleImmutableEntry<>(pair[0], pair[1]));
            default -> wrapper(name);
        };
    }

    /** What the methods of {@code Collections} return. */
    private static @Nullable Form helper(String name) {
        return switch (name.substring(COLLECTIONS.length())) {
            case "EmptyList" -> FrozenForm.ofSingleton(Collections.emptyList());
            case "EmptySet" -> FrozenForm.ofSingleton(Collections.emptySet());
            case "EmptyMap" -> FrozenForm.ofSingleton(Collections.emptyMap());
            case "UnmodifiableNavigableSet$EmptyNavigableSet" ->
                FrozenForm.ofSingleton(Collections.emptyNavigableSet());
            case "UnmodifiableNavigableMap$EmptyNavigableMap" ->
                FrozenForm.ofSingleton(Collections.emptyNavigableMap());
            case "CopiesList" ->
                FrozenForm.ofCollection(
                        jdkClass(name),
                        copies -> Collections.nCopies(copies.length, copies.length == 0 ? null : copies[0]));
            case "ReverseComparator" -> FrozenForm.ofSingleton(Collections.reverseOrder());
            case "SingletonList" -> FrozenForm.ofCollection(jdkClass(name), one -> Collections.singletonList(one[0]));
            case "SingletonSet" -> FrozenForm.ofCollection(jdkClass(name), one -> Collections.singleton(one[0]));
            case "SingletonMap" ->
                FrozenForm.ofCollection(jdkClass(name), pair -> Collections.singletonMap(pair[0], pair[1]));
            case "SetFromMap" -> new JdkCollectionForms.IdentitySet();
            case "ReverseComparator2" -> view(name, Comparator.class, Collections::reverseOrder);
            case "UnmodifiableCollection" -> view(name, Collection.class, Collections::unmodifiableCollection);
            case "UnmodifiableList", "UnmodifiableRandomAccessList" ->
                view(name, List.class, Collections::unmodifiableList);
            case "UnmodifiableSet" -> view(name, Set.class, Collections::unmodifiableSet);
            case "UnmodifiableSortedSet" -> view(name, SortedSet.class, Collections::unmodifiableSortedSet);
            case "UnmodifiableNavigableSet" -> view(name, NavigableSet.class, Collections::unmodifiableNavigableSet);
            case "UnmodifiableMap" -> view(name, Map.class, Collections::unmodifiableMap);
            case "UnmodifiableSortedMap" -> view(name, SortedMap.class, Collections::unmodifiableSortedMap);
            case "UnmodifiableNavigableMap" -> view(name, NavigableMap.class, Collections::unmodifiableNavigableMap);
            case "SynchronizedCollection" -> view(name, Collection.class, Collections::synchronizedCollection);
            case "SynchronizedList", "SynchronizedRandomAccessList" ->
                view(name, List.class, Collections::synchronizedList);
            case "SynchronizedSet" -> view(name, Set.class, Collections::synchronizedSet);
            case "SynchronizedSortedSet" -> view(name, SortedSet.class, Collections::synchronizedSortedSet);
            case "SynchronizedNavigableSet" -> view(name, NavigableSet.class, Collections::synchronizedNavigableSet);
            case "SynchronizedSortedMap" -> view(name, SortedMap.class, Collections::synchronizedSortedMap);
            case "SynchronizedNavigableMap" -> view(name, NavigableMap.class, Collections::synchronizedNavigableMap);
            case "SynchronizedMap" -> view(name, Map.class, Collections::synchronizedMap);
            default -> null;
        };
    }

    private static @Nullable Form wrapper(String name) {
        return switch (name) {
            case "com.artemis.utils.IntBag" ->
                new WrapperForm<>(
                        IntBag.class,
                        int[].class,
                        IntBag::new,
                        bag -> Arrays.copyOf(bag.getData(), bag.size()),
                        (bag, values) -> {
                            bag.clear();
                            for (int value : values) {
                                bag.add(value);
                            }
                        });
            case "java.util.BitSet" ->
                new WrapperForm<>(BitSet.class, long[].class, BitSet::new, BitSet::toLongArray, (bits, words) -> {
                    bits.clear();
                    if (words.length > 0) {
                        bits.or(BitSet.valueOf(words));
                    }
                });
            case "java.lang.StringBuilder" ->
                new WrapperForm<>(
                        StringBuilder.class,
                        String.class,
                        StringBuilder::new,
                        StringBuilder::toString,
                        (builder, text) -> builder.replace(0, builder.length(), text));
            case "java.util.Date" ->
                new WrapperForm<>(Date.class, Long.class, () -> new Date(0), Date::getTime, Date::setTime);
            case "java.util.concurrent.atomic.AtomicBoolean" ->
                new WrapperForm<>(
                        AtomicBoolean.class, Boolean.class, AtomicBoolean::new, AtomicBoolean::get, AtomicBoolean::set);
            case "java.util.concurrent.atomic.AtomicInteger" ->
                new WrapperForm<>(
                        AtomicInteger.class, Integer.class, AtomicInteger::new, AtomicInteger::get, AtomicInteger::set);
            case "java.util.concurrent.atomic.AtomicLong" ->
                new WrapperForm<>(AtomicLong.class, Long.class, AtomicLong::new, AtomicLong::get, AtomicLong::set);
            case "java.util.concurrent.atomic.AtomicReference" ->
                new WrapperForm<>(
                        AtomicReference.class,
                        Object.class,
                        AtomicReference::new,
                        AtomicReference::get,
                        AtomicReference::set);
            case "java.util.Random" -> new RandomForm(Random.class, RandomForm.RANDOM_BYTES);
            default -> value(name);
        };
    }

    private static @Nullable Form value(String name) {
        return switch (name) {
            case "java.lang.String",
                    "java.lang.Boolean",
                    "java.lang.Character",
                    "java.lang.Byte",
                    "java.lang.Short",
                    "java.lang.Integer",
                    "java.lang.Long",
                    "java.lang.Float",
                    "java.lang.Double",
                    "java.util.Comparators$NaturalOrderComparator" -> new ScalarForm(jdkClass(name));
            case "java.lang.String$CaseInsensitiveComparator" -> FrozenForm.ofSingleton(String.CASE_INSENSITIVE_ORDER);
            case "java.util.UUID" -> new TextForm<>(UUID.class, UUID::fromString);
            case "java.util.Locale" -> new TextForm<>(Locale.class, JdkForms::tagOf, Locale::forLanguageTag);
            case "java.math.BigInteger" -> new TextForm<>(BigInteger.class, BigInteger::new);
            case "java.math.BigDecimal" -> new TextForm<>(BigDecimal.class, BigDecimal::new);
            case "java.util.OptionalInt" ->
                new FrozenForm(
                        OptionalInt.class,
                        optional -> ((OptionalInt) optional).stream().boxed().toArray(),
                        contents -> Arrays.stream(contents)
                                .mapToInt(Integer.class::cast)
                                .findAny());
            case "java.util.OptionalLong" ->
                new FrozenForm(
                        OptionalLong.class,
                        optional -> ((OptionalLong) optional).stream().boxed().toArray(),
                        contents -> Arrays.stream(contents)
                                .mapToLong(Long.class::cast)
                                .findAny());
            case "java.util.OptionalDouble" ->
                new FrozenForm(
                        OptionalDouble.class,
                        optional -> ((OptionalDouble) optional).stream().boxed().toArray(),
                        contents -> Arrays.stream(contents)
                                .mapToDouble(Double.class::cast)
                                .findAny());
            default -> null;
        };
    }

    private static @Nullable Form time(String name) {
        return switch (name.substring("java.time.".length())) {
            case "DayOfWeek", "Month", "temporal.ChronoUnit" -> new ScalarForm(jdkClass(name));
            case "Instant" -> new TextForm<>(Instant.class, Instant::parse);
            case "Duration" -> new TextForm<>(Duration.class, Duration::parse);
            case "Period" -> new TextForm<>(Period.class, Period::parse);
            case "LocalDate" -> new TextForm<>(LocalDate.class, LocalDate::parse);
            case "LocalTime" -> new TextForm<>(LocalTime.class, LocalTime::parse);
            case "LocalDateTime" -> new TextForm<>(LocalDateTime.class, LocalDateTime::parse);
            case "OffsetTime" -> new TextForm<>(OffsetTime.class, OffsetTime::parse);
            case "OffsetDateTime" -> new TextForm<>(OffsetDateTime.class, OffsetDateTime::parse);
            case "ZonedDateTime" -> new TextForm<>(ZonedDateTime.class, ZonedDateTime::parse);
            case "MonthDay" -> new TextForm<>(MonthDay.class, MonthDay::parse);
            case "ZoneId" -> new TextForm<>(ZoneId.class, ZoneId::of);
            // These two do not parse all that they print.
            case "Year" -> new TextForm<>(Year.class, text -> Year.of(Integer.parseInt(text)));
            case "YearMonth" ->
                new TextForm<>(
                        YearMonth.class,
                        month -> month.atDay(1).toString(),
                        text -> YearMonth.from(LocalDate.parse(text)));
            default -> null;
        };
    }

    private static String tagOf(Locale locale) {
        String tag = locale.toLanguageTag();
        if (!Locale.forLanguageTag(tag).equals(locale)) {
            throw new Unstorable(
                    Locale.class, "\"" + locale + "\", which has no language tag. Use Locale.forLanguageTag()");
        }
        return tag;
    }

    private static <B> Form view(String name, Class<B> backing, Function<B, ?> wrap) {
        return new ViewForm<>(jdkClass(name), backing, wrap);
    }

    private static @Nullable Object[] keyAndValue(Object entry) {
        return new Object[] {((Map.Entry<?, ?>) entry).getKey(), ((Map.Entry<?, ?>) entry).getValue()};
    }

    // Format 1 stored Collections.singleton and singletonMap as these, and they may hold null.
    private static Object immutableSet(@Nullable Object[] contents) {
        return contents.length == 1 && contents[0] == null ? Collections.singleton(null) : Set.of(contents);
    }

    private static Object immutableMap(@Nullable Object[] contents) {
        if (contents.length == 2 && (contents[0] == null || contents[1] == null)) {
            return Collections.singletonMap(contents[0], contents[1]);
        }
        return Map.ofEntries(IntStream.range(0, contents.length / 2)
                .mapToObj(i -> Map.entry(contents[2 * i], contents[2 * i + 1]))
                .toArray(Map.Entry[]::new));
    }

    private static Class<?> jdkClass(String name) {
        return Objects.requireNonNull(Reflect.find(name, null));
    }
}
