package quiver.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ArrayMap;
import com.badlogic.gdx.utils.IntArray;
import com.badlogic.gdx.utils.IntIntMap;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.LongMap;
import com.badlogic.gdx.utils.ObjectFloatMap;
import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.OrderedSet;
import com.badlogic.gdx.utils.Queue;
import com.badlogic.gdx.utils.SnapshotArray;
import it.unimi.dsi.fastutil.ints.Int2IntAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2IntArrayMap;
import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntComparators;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import it.unimi.dsi.fastutil.ints.IntOpenHashBigSet;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntPriorityQueue;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.mutable.MutableInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quiver.world.QuiverWorld;

/** The collections of the JDK, fastutil and libGDX behave after a load as those that were never saved. */
@SuppressWarnings({"unchecked", "rawtypes", "JdkObsolete"})
class LibraryTypesTest {
    private static final SaveRules TAUGHT =
            SaveRules.none().withType(MutableInt.class, Integer.class, MutableInt::intValue, MutableInt::new);

    /** The step adds or removes a number, and the view is all that a game could see. */
    private record Kind<C>(Supplier<C> empty, BiConsumer<C, Integer> step, Function<C, String> view) {
        @Override
        public String toString() {
            return empty.get().getClass().getName();
        }
    }

    static final class Tally {
        @Saved
        final MutableInt kills = new MutableInt(3);

        @Saved
        final ObjectIntMap<String> counts = new ObjectIntMap<>();
    }

    static final class Dice {
        @Saved
        final Random random = new Random(1);
    }

    static final class Gambler {
        final Random borrowed;

        Gambler(Random borrowed) {
            this.borrowed = borrowed;
        }
    }

    static final class NearestFirst implements Comparator<Integer> {
        int origin;

        @Override
        public int compare(Integer one, Integer other) {
            return Integer.compare(Math.abs(one - origin), Math.abs(other - origin));
        }
    }

    record Signed(int sign) implements Comparator<Integer> {
        @Override
        public int compare(Integer one, Integer other) {
            return sign * one.compareTo(other);
        }
    }

    static final class Stalls {
        @Saved
        final TreeSet<Integer> nearest = new TreeSet<>(new NearestFirst());

        @Saved
        final TreeSet<Integer> signed;

        Stalls(int sign) {
            signed = new TreeSet<>(new Signed(sign));
        }

        QuiverWorld world() {
            return QuiverWorld.builder()
                    .service(this)
                    .saves(NearestFirst.class, Signed.class)
                    .build();
        }
    }

    static Stream<Kind<?>> kinds() {
        return Stream.of(
                ofMap(HashMap::new),
                ofMap(() -> new HashMap<>(512)),
                ofMap(ConcurrentHashMap::new),
                ofMap(() -> new ConcurrentHashMap<>(300)),
                ofMap(Hashtable::new),
                ofMap(() -> new Hashtable<>(100)),
                ofMap(() -> Collections.synchronizedSortedMap(new TreeMap<>())),
                ofMap(() -> Collections.synchronizedNavigableMap(new TreeMap<>())),
                ofCollection(() -> Collections.synchronizedSortedSet(new TreeSet<>())),
                ofCollection(() -> Collections.synchronizedNavigableSet(new TreeSet<>())),
                ofCollection(() -> ConcurrentHashMap.newKeySet(300)),
                ofCollection(CopyOnWriteArraySet::new),
                ofMap(LinkedHashMap::new),
                ofMap(() -> new LinkedHashMap<>(4, 0.75f, true)),
                ofMap(() -> new TreeMap<>(Comparator.reverseOrder())),
                ofMap(Int2IntOpenHashMap::new),
                ofMap(() -> new Int2IntOpenHashMap(200, 0.5f)),
                ofMap(Int2ObjectOpenHashMap::new),
                ofMap(Object2IntOpenHashMap::new),
                ofMap(Int2IntLinkedOpenHashMap::new),
                ofMap(() -> new Int2IntAVLTreeMap(IntComparators.OPPOSITE_COMPARATOR)),
                ofMap(Int2IntArrayMap::new),
                ofCollection(HashSet::new),
                ofCollection(() -> new TreeSet<Integer>(Collections.reverseOrder(Comparator.<Integer>naturalOrder()))),
                ofCollection(() -> new PriorityQueue<>(Comparator.reverseOrder())),
                ofCollection(IntOpenHashSet::new),
                ofCollection(IntOpenHashBigSet::new),
                ofCollection(ObjectOpenHashSet::new),
                ofCollection(IntRBTreeSet::new),
                ofQueue(IntArrayFIFOQueue::new),
                ofQueue(() -> new IntHeapPriorityQueue(IntComparators.OPPOSITE_COMPARATOR)),
                ofGdx(ObjectMap<Integer, Integer>::new, (map, n) -> map.put(n, n), ObjectMap::remove),
                ofGdx(OrderedMap<Integer, Integer>::new, (map, n) -> map.put(n, n), OrderedMap::remove),
                ofGdx(ObjectIntMap<Integer>::new, (map, n) -> map.put(n, n), (map, n) -> map.remove(n, 0)),
                ofGdx(ObjectFloatMap<Integer>::new, (map, n) -> map.put(n, n), (map, n) -> map.remove(n, 0)),
                ofGdx(IntMap<Integer>::new, (map, n) -> map.put(n, n), IntMap::remove),
                ofGdx(() -> new IntIntMap(2, 0.9f), (map, n) -> map.put(n, n), (map, n) -> map.remove(n, 0)),
                ofGdx(LongMap<Integer>::new, (map, n) -> map.put(n, n), (map, n) -> map.remove(n)),
                ofGdx(com.badlogic.gdx.utils.IntSet::new, (set, n) -> set.add(n), (set, n) -> set.remove(n)),
                ofGdx(
                        com.badlogic.gdx.utils.ObjectSet<Integer>::new,
                        (set, n) -> set.add(n),
                        (set, n) -> set.remove(n)),
                ofGdx(OrderedSet<Integer>::new, OrderedSet::add, OrderedSet::remove),
                ofGdx(ArrayMap<Integer, Integer>::new, (map, n) -> map.put(n, n), ArrayMap::removeKey),
                ofGdx(
                        () -> new Array<Integer>(false, 2, Integer.class),
                        Array::add,
                        (list, n) -> list.removeValue(n, false)),
                ofGdx(SnapshotArray<Integer>::new, Array::add, (list, n) -> list.removeValue(n, false)),
                ofGdx(() -> new IntArray(false, 2), IntArray::add, IntArray::removeValue),
                ofGdx(Queue<Integer>::new, Queue::addFirst, (queue, n) -> queue.removeValue(n, false)),
                new Kind<>(() -> new Random(1), (dice, n) -> dice.nextGaussian(), dice -> "" + dice.nextGaussian()),
                new Kind<>(
                        () -> new RandomXS128(1), (dice, n) -> dice.nextGaussian(), dice -> "" + dice.nextGaussian()));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    <C> void aLoadedCollectionHasTheOrderAndTheFutureOfTheOriginal(Kind<C> kind) {
        Random random = new Random(5);
        for (int game = 0; game < 25; game++) {
            C original = kind.empty.get();
            int range = 2 + random.nextInt(200);
            random.ints(1 + random.nextInt(300), -range, range).forEach(n -> kind.step.accept(original, n));

            C loaded = Holder.reload(original);

            assertThat(loaded).hasSameClassAs(original);
            for (int n : random.ints(60, -range, range).toArray()) {
                assertThat(kind.view.apply(loaded)).isEqualTo(kind.view.apply(original));
                kind.step.accept(original, n);
                kind.step.accept(loaded, n);
            }
        }
    }

    @Test
    void aHashTableThatIsStillEmptyKeepsTheSizeThatItWasGiven() {
        Map<Integer, Integer> map = Holder.reload(new HashMap<>(512));
        Set<Integer> set = Holder.reload(new HashSet<>(512));

        for (int key : List.of(32, 1, 16)) {
            map.put(key, key);
            set.add(key);
        }

        assertThat(map.keySet()).containsExactly(1, 16, 32);
        assertThat(set).containsExactly(1, 16, 32);
    }

    @Test
    void theFixedCollectionsOfCollectionsLoad() {
        assertThat(Holder.reload(Collections.nCopies(3, "ace"))).containsExactly("ace", "ace", "ace");
        assertThat(Holder.reload(Collections.emptySortedSet())).isSameAs(Collections.emptySortedSet());
        assertThat(Holder.reload(Collections.emptySortedMap())).isSameAs(Collections.emptySortedMap());
    }

    @Test
    void aLocaleThatWouldLoadAsAnotherIsRefused() {
        QuiverWorld world = Holder.holding(new Locale("en_US"), SaveRules.none());

        assertThatThrownBy(world::snapshot).isInstanceOf(SaveException.class).hasMessageContaining("Holder.value");
        assertThatThrownBy(world::stateHash).isInstanceOf(SaveException.class);
        assertThat(Holder.reload(Locale.CANADA_FRENCH)).isEqualTo(Locale.CANADA_FRENCH);
    }

    @Test
    void anUnmarkedFieldMayNotHoldASavedGenerator() {
        Dice dice = new Dice();

        assertThatThrownBy(() -> QuiverWorld.builder()
                        .service(dice, new Gambler(dice.random))
                        .build())
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("Gambler.borrowed");
        assertThat(QuiverWorld.builder()
                        .service(new Dice(), new Gambler(new Random(2)))
                        .build()
                        .snapshot())
                .isNotNull();
    }

    @Test
    void aSortedSetInAFinalFieldGetsTheSavedOrder() {
        Stalls saved = new Stalls(-1);
        QuiverWorld world = saved.world();
        ((NearestFirst) saved.nearest.comparator()).origin = 10;
        saved.nearest.addAll(List.of(1, 9));
        saved.signed.addAll(List.of(1, 9));
        Stalls loaded = new Stalls(1);
        Set<Integer> alias = loaded.nearest;

        loaded.world().restore(world.snapshot());

        assertThat(alias).containsExactly(9, 1);
        assertThat(loaded.signed).containsExactly(9, 1);
    }

    @Test
    void aViewGoesOnShowingItsCollection() {
        List<String> items = new ArrayList<>();
        String[] slots = {"old"};

        List<Object> loaded =
                Holder.reload(List.of(Collections.unmodifiableList(items), items, Arrays.asList(slots), slots));
        ((List<String>) loaded.get(1)).add("new");
        ((String[]) loaded.get(3))[0] = "new";

        assertThat((List<String>) loaded.get(0)).containsExactly("new");
        assertThat((List<String>) loaded.get(2)).containsExactly("new");
    }

    @Test
    void arraysKeepTheirElementTypeAndPlainValuesTheirFields() {
        Array<Vector2> points = new Array<>(Vector2.class);
        points.add(new Vector2(1, 2));

        Vector2[] items = Holder.reload(points).items;

        assertThat(items[0]).isEqualTo(new Vector2(1, 2));
        assertThat(Holder.reload(new Color(Color.CORAL))).isEqualTo(Color.CORAL);
    }

    @Test
    void anotherLibrarysClassIsRefusedUntilItIsTaught() {
        MutableInt kills = new MutableInt(7);

        assertThatThrownBy(() -> Holder.reload(kills, MutableInt.class))
                .isInstanceOf(SaveException.class)
                .hasMessageContainingAll("Holder.value", "MutableInt", "SaveRules.withType()");
        List<MutableInt> loaded = Holder.reload(List.of(kills, kills), TAUGHT);

        assertThat(loaded.get(0)).isEqualTo(kills).isNotSameAs(kills).isSameAs(loaded.get(1));
        assertThat(Holder.reload(
                        Path.of("a", "b"),
                        SaveRules.none().withType(Path.class, String.class, Path::toString, Path::of)))
                .isEqualTo(Path.of("a", "b"));
    }

    @Test
    void aResetPutsBackATaughtObject() {
        Tally tally = new Tally();
        ObjectIntMap<String> counts = tally.counts;
        QuiverWorld world = QuiverWorld.builder().service(tally).saves(TAUGHT).build();
        tally.kills.add(5);
        counts.put("rat", 1);

        world.reset(0);

        assertThat(tally.kills.intValue()).isEqualTo(3);
        assertThat(tally.counts).isSameAs(counts).isEmpty();
    }

    private static Kind<Map> ofMap(Supplier<Map> empty) {
        return new Kind<>(
                empty,
                (map, n) -> {
                    if (n < 0 && map.get(-n - 1) != null && n % 2 == 0) {
                        map.remove(-n - 1);
                    } else if (n >= 0) {
                        map.put(n * 37 % 1000, n);
                    }
                },
                Object::toString);
    }

    private static Kind<Collection> ofCollection(Supplier<Collection> empty) {
        return ofGdx(empty, Collection::add, Collection::remove);
    }

    private static Kind<IntPriorityQueue> ofQueue(Supplier<IntPriorityQueue> empty) {
        return new Kind<>(
                empty, (queue, n) -> queue.enqueue(n.intValue()), queue -> queue.size() + " " + queue.dequeueInt());
    }

    private static <C> Kind<C> ofGdx(Supplier<C> empty, BiConsumer<C, Integer> add, BiConsumer<C, Integer> remove) {
        return new Kind<>(empty, (each, n) -> (n < 0 ? remove : add).accept(each, Math.abs(n) * 37), Object::toString);
    }
}
