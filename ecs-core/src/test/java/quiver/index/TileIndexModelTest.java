package quiver.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.artemis.Aspect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.state.Snapshot;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Fixtures.Frozen;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Random changes and queries, against a list that is filtered and sorted for every answer. */
class TileIndexModelTest {
    private static final long[] KINDS = {
        Kinds.CREATURE, Kinds.OBJECT, Kinds.custom(0), Kinds.custom(31), Kinds.custom(61)
    };

    /** An entity on one tile. A large entity has one for each of its tiles. */
    private record Placed(int entity, long kind, int x, int y, int arrival) {}

    private static final Comparator<Placed> PILE_ORDER = Comparator.<Placed>comparingInt(
                    p -> Long.numberOfTrailingZeros(p.kind))
            .thenComparingInt(p -> -p.arrival);
    private static final Comparator<Placed> AREA_ORDER = Comparator.<Placed>comparingInt(p -> Tile.of(p.x / 8, p.y / 8))
            .thenComparingInt(p -> Tile.of(p.x, p.y))
            .thenComparing(PILE_ORDER);

    private final Map<Integer, List<Placed>> onMap = new HashMap<>();
    private final Map<Integer, Long> kinds = new HashMap<>();
    private final Map<Integer, Integer> sizes = new HashMap<>();
    private final List<Integer> entities = new ArrayList<>();
    private Random random;
    private TileIndex index;
    private QuiverWorld world;
    private TileQueries thawed;
    private int arrivals;

    @ParameterizedTest
    @CsvSource({"1, 1", "3, 2", "9, 8", "21, 19", "70, 45", "300, 200", "1, 3000", "1100, 1000"})
    void agreesWithAList(int width, int height) {
        play(width, height, 2500, 1);
    }

    @ParameterizedTest
    @CsvSource({"3, 2, 2", "6, 5, 3", "12, 11, 8", "30, 21, 4", "300, 200, 8", "2, 3000, 3", "1100, 1000, 5"})
    void agreesWithAListWhenEntitiesAreLarge(int width, int height, int largest) {
        play(width, height, 500, largest);
    }

    private void play(int width, int height, int steps, int largest) {
        random = new Random(width);
        build(width, height);
        for (int step = 1; step <= steps; step++) {
            change(largest);
            if (step % 150 == 0) {
                reload();
            }
            compare(index, entity -> true);
            compare(thawed, entity -> !world.getMapper(Frozen.class).has(entity));
        }
    }

    private void build(int width, int height) {
        index = new TileIndex(width, height);
        world = QuiverWorld.builder().capacity(1).service(index).build();
        thawed = index.where(Aspect.exclude(Frozen.class));
    }

    /** Goes on from a snapshot, in the same world or in a new one. */
    private void reload() {
        world.process();
        Snapshot snapshot = world.snapshot();
        long hash = world.stateHash();
        if (random.nextBoolean()) {
            build(index.width(), index.height());
        }
        world.restore(snapshot);
        assertThat(world.stateHash()).isEqualTo(hash);
    }

    private void change(int largest) {
        int choice = entities.isEmpty() ? 0 : random.nextInt(largest == 1 ? 10 : 12);
        int chosen = choice < 2 ? QuiverWorld.NO_ENTITY : entities.get(random.nextInt(entities.size()));
        boolean isResized = choice >= 10;
        int size = choice < 2 || isResized ? 1 + random.nextInt(largest) : sizes.get(chosen);
        boolean staysPut = isResized && onMap.containsKey(chosen);
        int x = staysPut ? index.x(chosen) : random.nextInt(index.width());
        int y = staysPut ? index.y(chosen) : random.nextInt(index.height());
        long kind = KINDS[random.nextInt(largest == 1 || random.nextBoolean() ? KINDS.length : 1)];
        if ((choice <= 5 || staysPut) && (x + size > index.width() || y + size > index.height())) {
            long hash = world.stateHash();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> apply(choice, chosen, kind, size, x, y))
                    .withMessageContaining("does not fit");
            assertThat(world.stateHash()).isEqualTo(hash);
            return;
        }
        int entity = apply(choice, chosen, kind, size, x, y);
        if (choice <= 2) {
            kinds.put(entity, kind);
        }
        if (choice <= 5 || (staysPut && size != sizes.get(entity))) {
            int arrival = arrivals++;
            onMap.put(
                    entity,
                    IntStream.range(0, size * size)
                            .mapToObj(i -> new Placed(entity, kinds.get(entity), x + i % size, y + i / size, arrival))
                            .toList());
        } else if (choice <= 7) {
            onMap.remove(entity);
        }
        sizes.put(entity, size);
        assertThat(index.size(entity)).isEqualTo(choice == 7 ? 1 : size);
        Placed placed = onMap.containsKey(entity) ? onMap.get(entity).get(0) : null;
        assertThat(index.tile(entity)).isEqualTo(placed == null ? Tile.NONE : Tile.of(placed.x, placed.y));
        assertThat(index.kind(entity)).isEqualTo(choice == 7 ? 0 : kinds.get(entity));
    }

    private int apply(int choice, int chosen, long kind, int size, int x, int y) {
        int entity = choice < 2 ? index.spawn(Prefab.EMPTY.with(Large.withSize(size)), kind, x, y) : chosen;
        switch (choice) {
            case 0, 1 -> entities.add(entity);
            case 2 -> index.place(entity, kind, x, y);
            case 3, 4, 5 -> index.move(entity, x, y);
            case 6 -> index.lift(entity);
            case 7 -> {
                world.delete(entity);
                entities.remove(Integer.valueOf(entity));
            }
            case 8 -> world.getMapper(Frozen.class).set(entity, random.nextBoolean());
            case 9 -> world.process();
            default -> index.setSize(entity, size);
        }
        return entity;
    }

    private void compare(TileQueries queries, IntPredicate passes) {
        int x = random.nextInt(index.width() + 2) - 1;
        int y = random.nextInt(index.height() + 2) - 1;
        int reach = random.nextInt(1 << random.nextInt(9));
        long mask = random.nextBoolean() ? random.nextLong() : KINDS[random.nextInt(KINDS.length)];
        long fallback = random.nextLong();
        List<Placed> all = onMap.values().stream()
                .flatMap(List::stream)
                .filter(p -> passes.test(p.entity))
                .sorted(AREA_ORDER)
                .toList();
        List<Placed> wanted = all.stream().filter(p -> (p.kind & mask) != 0).toList();
        List<Integer> here = ids(wanted, p -> p.x == x && p.y == y);
        List<Integer> preferred = new ArrayList<>(here);
        preferred.addAll(ids(all, p -> p.x == x && p.y == y && (p.kind & fallback) != 0));
        TileSet disc = new TileSet(index.width(), index.height());
        all.stream()
                .filter(p -> distance(p, x, y) <= reach * reach && random.nextInt(4) > 0)
                .forEach(p -> disc.add(p.x, p.y));

        assertThat(listed(queries.onTile(x, y, mask))).isEqualTo(here);
        assertThat(queries.first(x, y, mask)).isEqualTo(firstOf(here));
        assertThat(queries.first(x, y, Priority.of(mask, fallback))).isEqualTo(firstOf(preferred));
        assertThat(new TreeSet<>(listed(queries.all(mask)))).isEqualTo(new TreeSet<>(ids(wanted, p -> true)));
        assertThat(queries.count(mask)).isEqualTo(ids(wanted, p -> true).size());
        int high = random.nextInt(1 << random.nextInt(11));
        assertThat(listed(queries.inRectangle(x, y, reach, high, mask)))
                .isEqualTo(ids(wanted, p -> Tile.isOnMap(p.x - x, p.y - y, reach, high)));
        assertThat(listed(queries.inRadius(x, y, reach, mask)))
                .isEqualTo(ids(wanted, p -> distance(p, x, y) <= reach * reach));
        assertThat(listed(queries.in(disc, mask))).isEqualTo(ids(wanted, p -> disc.contains(p.x, p.y)));
        assertThat(queries.nearest(x, y, reach, mask))
                .isEqualTo(
                        Tile.isOnMap(x, y, index.width(), index.height())
                                ? nearest(wanted, p -> distance(p, x, y), p -> distance(p, x, y) <= reach * reach)
                                : -1);
        if (!all.isEmpty()) {
            Placed self = all.get(random.nextInt(all.size()));
            ToIntFunction<Placed> gap = p -> onMap.get(self.entity).stream()
                    .mapToInt(own -> distance(p, own.x, own.y))
                    .min()
                    .orElseThrow();
            Predicate<Placed> isOther = p -> p.entity != self.entity;
            Map<Placed, Integer> gaps = new HashMap<>();
            wanted.forEach(p -> gaps.put(p, gap.applyAsInt(p)));
            assertThat(queries.nearestTo(self.entity, Integer.MAX_VALUE, mask))
                    .isEqualTo(nearest(wanted, gaps::get, isOther));
            assertThat(queries.nearestTo(self.entity, reach, mask))
                    .isEqualTo(nearest(wanted, gaps::get, isOther.and(p -> gaps.get(p) <= reach * reach)));
            assertThat(queries.nearestTo(self.entity, disc, mask))
                    .isEqualTo(nearest(wanted, gaps::get, isOther.and(p -> disc.contains(p.x, p.y))));
        }
    }

    private static int nearest(List<Placed> placed, ToIntFunction<Placed> distance, Predicate<Placed> test) {
        return placed.stream()
                .filter(test)
                .min(Comparator.<Placed>comparingInt(distance)
                        .thenComparingInt(p -> Tile.of(p.x, p.y))
                        .thenComparing(PILE_ORDER))
                .map(Placed::entity)
                .orElse(QuiverWorld.NO_ENTITY);
    }

    private static int distance(Placed p, int x, int y) {
        return (p.x - x) * (p.x - x) + (p.y - y) * (p.y - y);
    }

    private static List<Integer> ids(List<Placed> placed, Predicate<Placed> test) {
        return placed.stream().filter(test).map(Placed::entity).distinct().toList();
    }

    private static int firstOf(List<Integer> entities) {
        return entities.isEmpty() ? QuiverWorld.NO_ENTITY : entities.get(0);
    }

    static List<Integer> listed(Hits hits) {
        try (hits) {
            return IntStream.range(0, hits.size()).mapToObj(hits::get).toList();
        }
    }
}
