package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.state.Snapshot;

/** Compares flags and their filters with a set of names for each living entity. */
class FlagsModelTest {
    private static final String[] NAMES = {"asleep", "burning", "cursed", "wet"};

    private final QuiverWorld world =
            QuiverWorld.builder().capacity(1).flags(NAMES).build();
    private final IntBag found = new IntBag();
    private Map<Integer, Set<String>> model = new TreeMap<>();
    private Map<Integer, Set<String>> savedModel = new TreeMap<>();
    private Snapshot saved = world.snapshot();
    private long savedHash = world.stateHash();

    private record Filter(FlagFilter real, Predicate<Set<String>> model) {}

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void flagsAndFiltersFollowTheModel(long seed) {
        Random random = new Random(seed);
        List<Filter> filters =
                IntStream.range(0, 12).mapToObj(i -> filter(random, i / 3)).toList();
        for (int step = 0; step < 80; step++) {
            change(random);
            filters.forEach(this::check);
            for (String name : NAMES) {
                assertThat(world.flag(name).count())
                        .isEqualTo(model.values().stream()
                                .filter(names -> names.contains(name))
                                .count());
            }
        }
    }

    private void change(Random random) {
        String name = NAMES[random.nextInt(NAMES.length)];
        switch (random.nextInt(16)) {
            case 0, 1, 2 -> spawn(name, random.nextInt(random.nextBoolean() ? 10 : 3000));
            case 3 -> model.put(world.create(), new HashSet<>());
            case 4, 5 -> {
                int[] entities = some(random);
                world.delete(entities, entities.length);
                IntStream.of(entities).forEach(model::remove);
            }
            case 6, 7 -> world.process();
            case 8 -> {
                saved = world.snapshot();
                savedHash = world.stateHash();
                savedModel = copyOf(model);
            }
            case 9 -> {
                world.restore(saved);
                model = copyOf(savedModel);
                assertThat(world.stateHash()).isEqualTo(savedHash);
            }
            case 10 -> {
                world.reset(7);
                model.clear();
            }
            default -> flip(name, some(random), random.nextBoolean());
        }
    }

    private void spawn(String name, int count) {
        int[] entities = new int[count];
        world.spawn(Prefab.EMPTY.withFlag(name), entities, count);
        IntStream.of(entities).forEach(entity -> model.put(entity, new HashSet<>(Set.of(name))));
    }

    private void flip(String name, int[] entities, boolean on) {
        for (int entity : entities) {
            world.flag(name).set(entity, on);
            Set<String> names = model.getOrDefault(entity, Set.of());
            if (on) {
                names.add(name);
            } else {
                names.remove(name);
            }
        }
    }

    /** A whole stretch of the living, which fills or empties words, or a few from it. */
    private int[] some(Random random) {
        List<Integer> living = new ArrayList<>(model.keySet());
        int from = random.nextInt(living.size() + 1);
        int oneIn = random.nextBoolean() ? 1 : 50;
        return living.subList(from, random.nextInt(from, living.size() + 1)).stream()
                .filter(entity -> random.nextInt(oneIn) == 0)
                .mapToInt(entity -> entity)
                .toArray();
    }

    private Filter filter(Random random, int depth) {
        if (depth == 0) {
            String name = NAMES[random.nextInt(NAMES.length)];
            return new Filter(world.flag(name), names -> names.contains(name));
        }
        Filter a = filter(random, depth - 1);
        Filter b = filter(random, depth - 1);
        return switch (random.nextInt(3)) {
            case 0 -> new Filter(a.real.and(b.real), a.model.and(b.model));
            case 1 -> new Filter(a.real.or(b.real), a.model.or(b.model));
            default -> new Filter(a.real.negate(), a.model.negate());
        };
    }

    private void check(Filter filter) {
        int[] expected = model.entrySet().stream()
                .filter(entry -> filter.model.test(entry.getValue()))
                .mapToInt(entry -> entry.getKey())
                .toArray();
        filter.real.entities(found);
        assertThat(Arrays.copyOf(found.getData(), found.size()))
                .as("%s", filter.real)
                .isEqualTo(expected);
        int beyondAll = 2 * world.generations.capacity() + 200;
        assertThat(IntStream.range(-70, beyondAll).filter(filter.real).toArray())
                .isEqualTo(expected);
    }

    private static Map<Integer, Set<String>> copyOf(Map<Integer, Set<String>> model) {
        Map<Integer, Set<String>> copy = new TreeMap<>(model);
        copy.replaceAll((entity, names) -> new HashSet<>(names));
        return copy;
    }
}
