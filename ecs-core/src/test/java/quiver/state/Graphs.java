package quiver.state;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.OrderedSet;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quiver.world.QuiverWorld;

/** Seeded graphs of a game's objects, and a slow, obvious description of one that two JVMs can compare. */
@SuppressWarnings({"unchecked", "rawtypes"})
public final class Graphs {
    static final Class<?>[] TYPES = {
        Thing.class, Named.class, Badge.class, Pair.class, Sealed.class, ByName.class, Mood.class
    };

    private final Random random;
    private final List<Thing> things = new ArrayList<>();
    private final List<Object> made = new ArrayList<>();

    enum Mood {
        CALM,
        CROSS,
        SLY
    }

    /** Known by its identity. */
    static class Thing {
        Badge badge;
        Object left;
        Object right;
        double weight;
    }

    /** Known by a record that leads back to it, so it cannot be hashed until that exists. */
    static final class Named extends Thing {
        @Override
        public boolean equals(Object other) {
            return other instanceof Named named && badge.number == named.badge.number;
        }

        @Override
        public int hashCode() {
            return badge.number;
        }
    }

    record Badge(int number, Thing wearer) {
        Badge {
            Objects.requireNonNull(wearer);
        }
    }

    record Pair(Object first, Object second) {}

    record Sealed(List<Thing> things) {
        Sealed {
            things = List.copyOf(things);
        }
    }

    static final class ByName implements Comparator<Thing> {
        Thing favourite;

        @Override
        public int compare(Thing one, Thing other) {
            return Integer.compare(
                    one == favourite ? -1 : one.badge.number, other == favourite ? -1 : other.badge.number);
        }
    }

    private Graphs(long seed) {
        random = new Random(seed * 7919);
    }

    static Object of(long seed) {
        Graphs graphs = new Graphs(seed);
        for (int i = 1 + graphs.random.nextInt(25); i > 0; i--) {
            Thing thing = graphs.random.nextBoolean() ? new Named() : new Thing();
            thing.badge = new Badge(i, thing);
            thing.weight = graphs.random.nextInt(3);
            graphs.things.add(thing);
        }
        for (Thing thing : graphs.things) {
            thing.left = graphs.value(3);
            thing.right = graphs.value(2);
        }
        return new Pair(graphs.value(3), graphs.thing());
    }

    /** Loads so many files from a folder, and prints a digest of each. */
    public static void main(String[] arguments) throws IOException {
        // Identity hashes come in a fixed sequence, which this shifts.
        IntStream.range(0, 1000)
                .forEach(i -> assertThat(new Object().hashCode()).isNotNegative());
        System.out.print(digestsOfFiles(Path.of(arguments[0]), Integer.parseInt(arguments[1])));
    }

    static String digestsOfFiles(Path folder, int count) throws IOException {
        StringBuilder digests = new StringBuilder();
        for (int seed = 0; seed < count; seed++) {
            QuiverWorld world = Holder.world(SaveRules.none(), TYPES);
            world.load(folder.resolve(seed + ".sav"));
            digests.append(digest(world));
        }
        return digests.toString();
    }

    static String digest(QuiverWorld world) {
        return world.stateHash() + " " + describe(Holder.valueIn(world)).hashCode() + ";";
    }

    /** Every object in the order it is met, with whether each set and map finds each key. */
    static String describe(Object root) {
        IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
        StringBuilder text = new StringBuilder();
        describe(root, numbers, text);
        return text.toString();
    }

    private static void describe(Object value, IdentityHashMap<Object, Integer> numbers, StringBuilder text) {
        if (value == null
                || value instanceof String
                || value instanceof Number
                || value instanceof Enum
                || value instanceof Boolean) {
            text.append(value).append(' ');
        } else if (value instanceof Collection<?> collection && collection.isEmpty()) {
            text.append("empty ").append(value.getClass().getName());
        } else if (numbers.containsKey(value)) {
            text.append('#').append(numbers.get(value)).append(' ');
        } else {
            numbers.put(value, numbers.size());
            text.append(value.getClass().getName()).append('(');
            insidesOf(value).forEach(inside -> describe(inside, numbers, text));
            text.append(")\n");
        }
    }

    private static List<Object> insidesOf(Object value) {
        List<Object> insides = new ArrayList<>();
        Comparator<Object> byBadge = Comparator.comparing(key -> ((Thing) key).badge.number);
        if (value instanceof Thing thing) {
            Collections.addAll(insides, thing.badge, thing.left, thing.right, thing.weight);
        } else if (value instanceof Badge badge) {
            Collections.addAll(insides, badge.number, badge.wearer);
        } else if (value instanceof Pair pair) {
            Collections.addAll(insides, pair.first, pair.second);
        } else if (value instanceof Sealed sealed) {
            insides.add(sealed.things);
        } else if (value instanceof ByName order) {
            insides.add(order.favourite);
        } else if (value instanceof Object[] array) {
            Collections.addAll(insides, array);
        } else if (value instanceof Optional<?> optional) {
            insides.add(optional.orElse(null));
        } else if (value instanceof ObjectMap map) {
            List<Object> keys = new ArrayList<>();
            map.keys().forEach(keys::add);
            keys.stream()
                    .sorted(byBadge)
                    .forEach(key -> Collections.addAll(insides, key, map.containsKey(key), map.get(key)));
        } else if (value instanceof OrderedSet set) {
            set.orderedItems().forEach(key -> Collections.addAll(insides, key, set.contains(key)));
        } else if (value instanceof Map<?, ?> map) {
            boolean ordered = map instanceof LinkedHashMap || map instanceof TreeMap;
            (ordered ? map.keySet().stream() : map.keySet().stream().sorted(byBadge))
                    .forEach(key -> Collections.addAll(insides, key, map.containsKey(key), map.get(key)));
        } else if (value instanceof Set<?> set) {
            boolean ordered = set instanceof LinkedHashSet || set instanceof TreeSet;
            (ordered ? set.stream() : set.stream().sorted(byBadge))
                    .forEach(key -> Collections.addAll(insides, key, set.contains(key)));
        } else {
            ((Iterable<?>) value).forEach(insides::add);
        }
        return insides;
    }

    private Thing thing() {
        return things.get(random.nextInt(things.size()));
    }

    private List<Thing> someThings() {
        return Stream.generate(this::thing).limit(random.nextInt(6)).toList();
    }

    private Object value(int depth) {
        if (depth == 0 || random.nextInt(4) == 0) {
            return switch (random.nextInt(6)) {
                case 0 -> null;
                case 1 -> "text " + random.nextInt(3);
                case 2 -> Mood.values()[random.nextInt(3)];
                case 3 -> made.isEmpty() ? random.nextLong() : made.get(random.nextInt(made.size()));
                default -> thing();
            };
        }
        Object value = container(depth - 1);
        made.add(value);
        return value;
    }

    private Object container(int depth) {
        ByName order = new ByName();
        order.favourite = thing();
        return switch (random.nextInt(19)) {
            case 0 -> new ArrayList<>(Arrays.asList(value(depth), value(depth), thing()));
            case 1 -> new Object[] {value(depth), value(depth)};
            case 2 -> new Pair(value(depth), value(depth));
            case 3 -> new Sealed(someThings());
            case 4 -> new HashSet<>(someThings());
            case 5 -> new LinkedHashSet<>(someThings());
            case 6 -> withAll(new TreeSet<>(order));
            case 7 -> withAll(new PriorityQueue<>(order));
            case 8 -> filled(new HashMap<>(), depth);
            case 9 -> filled(new LinkedHashMap<>(), depth);
            case 10 -> filled(new TreeMap<>(order), depth);
            case 11 -> filled(new IdentityHashMap<>(), depth);
            case 12 -> filled(new Object2ObjectOpenHashMap<>(), depth);
            case 13 -> Set.copyOf(someThings());
            case 14 -> Optional.of(thing());
            case 15 -> Collections.unmodifiableList(new ArrayList<>(someThings()));
            case 16 -> {
                ObjectMap<Thing, Object> map = new ObjectMap<>();
                someThings().forEach(key -> map.put(key, value(depth)));
                yield map;
            }
            case 17 -> {
                OrderedSet<Thing> set = new OrderedSet<>();
                someThings().forEach(set::add);
                yield set;
            }
            default -> com.badlogic.gdx.utils.Array.with(value(depth), thing());
        };
    }

    private Object withAll(Collection<Thing> collection) {
        collection.addAll(someThings());
        return collection;
    }

    private Object filled(Map<Thing, Object> map, int depth) {
        someThings().forEach(key -> map.put(key, value(depth)));
        return map;
    }
}
