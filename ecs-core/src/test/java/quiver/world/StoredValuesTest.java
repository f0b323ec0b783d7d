package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntIntPair;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntLists;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.Vector;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quiver.state.SaveException;
import quiver.state.Saved;
import quiver.state.Snapshot;
import quiver.testing.Allocation;

@SuppressWarnings({"IdentityHashMapUsage", "UnnecessaryLambda", "HidingField", "JdkObsolete", "UnnecessaryStringBuilder"
})
class StoredValuesTest {
    private static final Runnable SPELL = () -> {};

    enum Element {
        FIRE {
            @Override
            public String toString() {
                return "hot";
            }
        },
        ICE
    }

    interface Gear {}

    record Ring(String name, int power, List<Element> elements) implements Gear {}

    static class Tool implements Gear {
        final int weight;

        Tool(int weight) {
            this.weight = weight;
        }
    }

    static final class Axe extends Tool {
        final float weight = 1.5f;

        Axe() {
            super(4);
        }
    }

    static final class Node {
        @Nullable
        Node next;
    }

    public static final class Plain extends Component {
        boolean flag;
        byte tiny;
        char letter;
        short small;
        int whole;
        long large;
        float single;
        double precise;
        transient int scratch;
    }

    public static final class Holder extends Component {
        @Nullable
        Object value;
    }

    static final class Ledger {
        @Saved
        final List<String> names = new ArrayList<>(List.of("first"));

        @Saved
        final int[] counts = {1, 2};

        @Saved
        final Tool tool = new Tool(3);

        @Saved
        final IntArrayList pending = new IntArrayList();

        @Saved
        Element element = Element.ICE;

        int unsaved;
    }

    private final QuiverWorld world = build();
    private final QuiverWorld other = build();

    static Stream<Object> values() {
        Int2IntOpenHashMap numbers = new Int2IntOpenHashMap(Map.of(1, 2, 3, 4));
        numbers.defaultReturnValue(-7);
        IntBag ints = new IntBag();
        ints.add(5);
        Bag<String> bag = new Bag<>();
        bag.add("in");
        return Stream.of(
                        "",
                        "lone \ud800 half",
                        'x',
                        true,
                        (byte) -1,
                        (short) 300,
                        70_000,
                        Long.MIN_VALUE,
                        -0f,
                        Double.NaN,
                        Element.FIRE,
                        new Ring("ruby", 2, List.of(Element.FIRE)),
                        new Tool(9),
                        new Axe(),
                        new boolean[] {true, false},
                        new char[] {'\uffff'},
                        new float[0],
                        new long[][] {{1}, null, {}},
                        new Gear[] {new Axe(), null},
                        new String[] {"a", "a"},
                        new ArrayList<>(Arrays.asList(1, null, "two")),
                        new LinkedList<>(List.of(2, 1)),
                        new ArrayDeque<>(List.of(2, 1)),
                        new PriorityQueue<>(List.of(5, 1, 3)),
                        new HashSet<>(Set.of(Element.FIRE, Element.ICE)),
                        new LinkedHashSet<>(List.of("z", "a")),
                        new TreeSet<>(Set.of("z", "a")),
                        EnumSet.noneOf(Element.class),
                        new EnumMap<>(Map.of(Element.ICE, 1)),
                        new HashMap<>(Map.of(new Ring("", 0, List.of()), List.of(1))),
                        new LinkedHashMap<>(Map.of("k", new int[] {1})),
                        List.of(1, 2, 3),
                        Set.of(1, 2, 3),
                        Map.of("a", 1),
                        Collections.emptyList(),
                        Arrays.asList("a", "b"),
                        Optional.of("some"),
                        Optional.empty(),
                        new UUID(1, 2),
                        new BigDecimal("1.50"),
                        new StringBuilder("built"),
                        BitSet.valueOf(new long[] {0, 5}),
                        ints,
                        bag,
                        IntArrayList.of(1, 2),
                        LongArrayList.of(3),
                        numbers,
                        Collections.singletonMap("target", null),
                        Collections.singleton(null),
                        Stream.of(1, null).toList(),
                        Collections.unmodifiableList(new LinkedList<>(List.of(2, 1))),
                        Collections.unmodifiableList(List.of(2, 1)),
                        Collections.unmodifiableMap(new TreeMap<>(Map.of(1, 2))),
                        Collections.synchronizedList(new ArrayList<>(List.of(2, 1))),
                        new EnumMap<>(Element.class),
                        new ConcurrentHashMap<>(Map.of(1, 2)),
                        new CopyOnWriteArrayList<>(List.of(2, 1)),
                        new Vector<>(List.of(2, 1)),
                        Map.entry("k", 1),
                        OptionalInt.of(3),
                        OptionalLong.empty(),
                        OptionalDouble.of(0.5),
                        new AtomicInteger(4),
                        new AtomicReference<>("held"),
                        Locale.CANADA_FRENCH,
                        Instant.ofEpochSecond(5, 6),
                        Duration.ofMillis(-1500),
                        Period.of(1, -2, 3),
                        LocalDate.MAX,
                        LocalTime.NOON,
                        LocalDateTime.MIN,
                        OffsetDateTime.MAX,
                        ZonedDateTime.of(2020, 10, 25, 2, 30, 0, 0, ZoneId.of("Europe/Paris"))
                                .withLaterOffsetAtOverlap(),
                        ZoneOffset.ofHours(2),
                        Year.of(500),
                        YearMonth.of(12_000, 1),
                        MonthDay.of(2, 29),
                        DayOfWeek.FRIDAY,
                        IntList.of(),
                        IntList.of(1),
                        IntList.of(1, 2, 3),
                        IntLists.unmodifiable(IntArrayList.of(3, 1)),
                        IntIntPair.of(1, 2))
                .map(value -> Optional.of(value));
    }

    @ParameterizedTest
    @MethodSource("values")
    void aValueComesBackEqualAndHashesTheSame(Optional<?> given, @TempDir Path folder) throws IOException {
        Object value = given.orElseThrow();
        int entity = hold(value);
        world.save(folder.resolve("a.sav"));
        other.load(folder.resolve("a.sav"));

        Object loaded = Objects.requireNonNull(held(other, entity));
        assertThat(other.stateHash()).isEqualTo(world.stateHash());
        if (value instanceof Gear || value instanceof Gear[] || value instanceof LinkedHashMap) {
            assertThat(loaded).hasSameClassAs(value).usingRecursiveComparison().isEqualTo(value);
        } else if (value instanceof Set
                || value instanceof Map
                || value.getClass().isArray()) {
            assertThat(loaded).isEqualTo(value);
        } else {
            assertThat(loaded).hasToString(value.toString());
        }
        if (loaded instanceof Int2IntOpenHashMap numbers) {
            assertThat(numbers.get(99)).isEqualTo(-7);
        }
    }

    @Test
    void everyPrimitiveKeepsItsBitsAndATransientFieldItsDefault() {
        int entity = world.spawn(Prefab.EMPTY.with(Plain.class, plain -> {
            plain.flag = true;
            plain.tiny = -128;
            plain.letter = '\ufffe';
            plain.small = -300;
            plain.whole = Integer.MIN_VALUE;
            plain.large = Long.MAX_VALUE - 1;
            plain.single = Float.MIN_VALUE;
            plain.precise = -0.0;
            plain.scratch = 5;
        }));
        other.restore(world.snapshot());

        Plain plain = other.getMapper(Plain.class).get(entity);
        assertThat(plain.scratch).isZero();
        assertThat(plain)
                .usingRecursiveComparison()
                .ignoringFields("scratch")
                .isEqualTo(world.getMapper(Plain.class).get(entity));
    }

    @Test
    void sharedObjectsStaySharedAndCyclesClosed() {
        Node loop = new Node();
        loop.next = loop;
        int first = hold(loop);
        int second = hold(loop);
        other.restore(world.snapshot());

        Node loaded = (Node) Objects.requireNonNull(held(other, first));
        assertThat(loaded).isNotSameAs(loop).isSameAs(held(other, second)).isSameAs(loaded.next);
    }

    @Test
    void whatAWorldOwnsIsFoundAgainRatherThanCopied() {
        int target = world.spawn(Prefab.EMPTY.with(Plain.class));
        Function<QuiverWorld, List<Object>> owned = each -> List.of(
                each.getEntity(target),
                each.getMapper(Plain.class).get(target),
                each.random("loot"),
                each.service(Ledger.class),
                SPELL);
        int entity = hold(owned.apply(world));
        other.restore(world.snapshot());

        List<?> loaded = (List<?>) Objects.requireNonNull(held(other, entity));
        IntStream.range(0, 5)
                .forEach(i ->
                        assertThat(loaded.get(i)).isSameAs(owned.apply(other).get(i)));
        assertThat(other.stateHash()).isEqualTo(world.stateHash());
    }

    @Test
    void whatCannotBeStoredIsAnErrorThatNamesItsField() {
        record Stranger() {}
        assertRefused(List.of((Runnable) () -> {}), "Holder.value cannot be stored: it holds a lambda");
        assertRefused(new WeakHashMap<>(), "Holder.value cannot be stored: it holds a java.util.WeakHashMap");
        assertRefused(new TreeMap<>().keySet(), "Holder.value");
        assertRefused(Collections.unmodifiableSet(EnumSet.of(Element.ICE)), "hides an EnumSet");
        assertRefused(new IdentityHashMap<>(Map.of("text", 1)), "whose keys are texts or boxes");
        assertRefused(other.createEntity(), "not one of this world's");
        assertRefused(new TreeSet<String>(Comparator.comparing(String::length)), "Holder.value");
        assertRefused(new Stranger(), "Add its class to WorldBuilder.saves()");
    }

    @Test
    void aClassThatTheLoadingWorldHasNotRegisteredIsNeverBuilt() {
        hold(new Axe());
        Snapshot snapshot = world.snapshot();
        QuiverWorld knowsNoAxe = QuiverWorld.builder().saves(Holder.class).build();
        QuiverWorld knowsNothing = QuiverWorld.builder().build();

        assertThatThrownBy(() -> knowsNoAxe.restore(snapshot))
                .hasMessageContaining("Holder.value")
                .hasMessageContaining("Axe, which is not registered");
        assertThatThrownBy(() -> knowsNothing.restore(snapshot)).hasMessageContaining("Axe, which is not registered");
        assertThat(knowsNoAxe.entityCount() + knowsNothing.entityCount()).isZero();
    }

    @Test
    void savedFieldsAreRefilledInPlaceAndResetToHowTheyBegan() {
        Ledger ledger = world.service(Ledger.class);
        ledger.names.add("second");
        ledger.counts[1] = 9;
        ledger.element = Element.FIRE;
        ledger.unsaved = 4;
        int alias = hold(ledger.names);
        Ledger loaded = other.service(Ledger.class);
        List<Object> before = List.of(loaded.names, loaded.counts, loaded.tool);
        other.restore(world.snapshot());

        assertThat(loaded).usingRecursiveComparison().ignoringFields("unsaved").isEqualTo(ledger);
        assertThat(loaded.names).isSameAs(before.get(0)).isSameAs(held(other, alias));
        assertThat(loaded.counts).isSameAs(before.get(1));
        assertThat(loaded.tool).isSameAs(before.get(2));
        assertThat(loaded.unsaved).isZero();

        assertThat(Allocation.bytesOnceWarm(Allocation.RUNS_TO_WARM_REFLECTION, () -> {
                    loaded.pending.add(3);
                    other.reset(0);
                }))
                .isZero();
        assertThat(loaded).usingRecursiveComparison().isEqualTo(new Ledger());
    }

    private void assertRefused(Object value, String message) {
        int entity = hold(value);
        assertThatThrownBy(world::snapshot).isInstanceOf(SaveException.class).hasMessageContaining(message);
        world.delete(entity);
    }

    private int hold(Object value) {
        return world.spawn(Prefab.EMPTY.with(Holder.class, holder -> holder.value = value));
    }

    private static @Nullable Object held(QuiverWorld world, int entity) {
        return world.getMapper(Holder.class).get(entity).value;
    }

    private static QuiverWorld build() {
        return QuiverWorld.builder()
                .service(new Ledger())
                .register("spell", SPELL)
                .saves(
                        Holder.class,
                        Plain.class,
                        Gear.class,
                        Ring.class,
                        Tool.class,
                        Axe.class,
                        Node.class,
                        Element.class)
                .build();
    }
}
