package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.EntitySubscription;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.One;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import quiver.internal.stats.ThreadCounters;

/** Packed systems with overlapping aspects, against a model that keeps each entity's values in a map. */
class SharedTablesTest {
    public static final class A extends Packed {}

    public static final class B extends Packed {}

    public static final class C extends Packed {}

    public static final class Plain extends Component {}

    abstract static class Values<M extends Packed> extends Table<M> {
        int[] value;
        long[] twice;
    }

    static final class As extends Values<A> {}

    static final class Bs extends Values<B> {}

    static final class Cs extends Values<C> {}

    private static final List<Class<? extends Component>> MARKERS = List.of(A.class, B.class, C.class);
    private static final List<Class<? extends Values<?>>> TABLES = List.of(As.class, Bs.class, Cs.class);

    /** A world and its model. Each entity has a value or null for each table, and then for {@link Plain}. */
    static final class Game {
        final Map<Integer, Integer[]> model = new TreeMap<>();
        final List<Integer> visits = new ArrayList<>();
        final QuiverWorld world;
        final boolean usesMappers;
        Random random = new Random(0);

        Game(int variant) {
            usesMappers = variant % 2 == 1;
            WorldBuilder builder = QuiverWorld.builder().capacity(4);
            List<Looping> systems = switch (variant / 2 % 3) {
                case 0 -> List.of(new AB(), new AC(), new BcNotPlain(), new WholeA(), new AbcFromZero());
                case 1 -> List.of(new AbcFromZero(), new AOrFromZero(), new WholeBFromZero());
                default -> List.of(new AB(), new WholeA(), new WholeBFromZero());
            };
            systems.forEach(system -> system.game = this);
            systems.forEach(builder::with);
            world = builder.build();
            if (usesMappers) {
                MARKERS.forEach(world::getMapper);
            }
        }

        void change() {
            int entity = random.nextInt(90);
            int which = random.nextInt(3);
            Values<?> table = world.table(TABLES.get(which));
            Integer[] values = model.get(entity);
            if (values == null) {
                spawn(random.nextBoolean() ? 1 : random.nextInt(9), which);
                return;
            }
            switch (random.nextInt(8)) {
                case 0 -> {
                    world.delete(entity);
                    model.remove(entity);
                }
                case 1 -> {
                    int[] some = {entity, random.nextInt(90), entity, -1, entity + 1};
                    world.delete(some, some.length);
                    IntStream.of(some).forEach(model::remove);
                }
                case 2 -> {
                    values[3] = values[3] == null ? 1 : null;
                    world.getMapper(Plain.class).set(entity, values[3] != null);
                }
                case 3, 4 -> {
                    if (usesMappers && random.nextBoolean()) {
                        world.getMapper(MARKERS.get(which)).remove(entity);
                    } else {
                        table.remove(entity);
                    }
                    values[which] = null;
                }
                default -> {
                    table.add(entity);
                    int row = table.row(entity);
                    assertThat(table.value[row]).isEqualTo(Objects.requireNonNullElse(values[which], 0));
                    values[which] = table.value[row] = random.nextInt(1000);
                    table.twice[row] = 2L * table.value[row];
                }
            }
        }

        void spawn(int count, int which) {
            int[] entities = new int[count];
            Prefab prefab = Prefab.EMPTY.withRow(TABLES.get(which)).withRow(As.class);
            if (count == 1) {
                entities[0] = world.spawn(prefab);
            } else {
                world.spawn(prefab, entities, count);
            }
            for (int entity : entities) {
                Integer[] values = {0, null, null, null};
                values[which] = 0;
                model.put(entity, values);
            }
        }

        void check() {
            for (int which = 0; which < 3; which++) {
                Values<?> table = world.table(TABLES.get(which));
                int holders = 0;
                for (var each : model.entrySet()) {
                    Integer value = each.getValue()[which];
                    assertThat(table.has(each.getKey())).isEqualTo(value != null);
                    if (value != null) {
                        int row = table.row(each.getKey());
                        assertThat(List.of(table.entity(row), table.value[row], (int) table.twice[row]))
                                .containsExactly(each.getKey(), value, 2 * value);
                        holders++;
                    }
                }
                assertThat(table.count()).isEqualTo(holders);
            }
        }

        void play(long seed, int frames) {
            random = new Random(seed);
            for (int frame = 0; frame < frames; frame++) {
                world.process();
                check();
                IntStream.range(0, random.nextInt(frame % 5 == 0 ? 120 : 6)).forEach(i -> change());
            }
        }
    }

    abstract static class Looping extends PackedSystem {
        transient Game game;
        private final Predicate<Integer[]> aspect;
        private final int[] tables;
        private final Set<Integer> expected = new HashSet<>();

        Looping(Predicate<Integer[]> aspect, int... tables) {
            this.aspect = aspect;
            this.tables = tables;
        }

        @Override
        protected void begin() {
            game.model.forEach((entity, values) -> {
                if (aspect.test(values)) {
                    expected.add(entity);
                }
            });
        }

        void visit(int from, int to) {
            for (int row = from; row < to; row++) {
                int entity = entity(row);
                assertThat(expected.remove(entity)).isTrue();
                game.visits.add(entity);
                for (int which : tables) {
                    Values<?> table = world.table(TABLES.get(which));
                    assertThat(table.row(entity)).isEqualTo(row);
                    if (table.has(entity)) {
                        assertThat(table.value[row]++).isEqualTo(game.model.get(entity)[which]++);
                        table.twice[row] += 2;
                    }
                }
                if (game.random.nextInt(12) == 0) {
                    game.change();
                }
            }
        }

        @Override
        protected void end() {
            assertThat(expected).isEmpty();
        }
    }

    abstract static class Ranged extends Looping {
        As as;
        Bs bs;
        Cs cs;

        Ranged(Predicate<Integer[]> aspect, int... tables) {
            super(aspect, tables);
        }

        @Override
        protected void process(int from, int to) {
            visit(from, to);
        }
    }

    abstract static class FromZero extends Looping {
        As as;
        Bs bs;
        Cs cs;

        FromZero(Predicate<Integer[]> aspect, int... tables) {
            super(aspect, tables);
        }

        @Override
        protected void process(int count) {
            visit(0, count);
        }
    }

    @All({A.class, B.class})
    static final class AB extends Ranged {
        AB() {
            super(has -> has[0] != null && has[1] != null, 0, 1);
        }
    }

    @All({A.class, C.class})
    static final class AC extends Ranged {
        AC() {
            super(has -> has[0] != null && has[2] != null, 0, 2);
        }
    }

    @All({B.class, C.class})
    @Exclude(Plain.class)
    static final class BcNotPlain extends Ranged {
        BcNotPlain() {
            super(has -> has[1] != null && has[2] != null && has[3] == null, 1, 2);
        }
    }

    @All(A.class)
    static final class WholeA extends Ranged {
        WholeA() {
            super(has -> has[0] != null, 0);
        }
    }

    @All({A.class, B.class, C.class})
    static final class AbcFromZero extends FromZero {
        AbcFromZero() {
            super(has -> has[0] != null && has[1] != null && has[2] != null, 0, 1, 2);
        }
    }

    @All(A.class)
    @One({B.class, Plain.class})
    static final class AOrFromZero extends FromZero {
        AOrFromZero() {
            super(has -> has[0] != null && (has[1] != null || has[3] != null), 0);
        }
    }

    @All(B.class)
    static final class WholeBFromZero extends FromZero {
        WholeBFromZero() {
            super(has -> has[1] != null, 1);
        }
    }

    @RepeatedTest(24)
    void eachLoopVisitsJustItsEntitiesAndALoadedWorldVisitsThemInTheSameOrder(RepetitionInfo repetition) {
        int variant = repetition.getCurrentRepetition();
        Random random = new Random(variant * 7919L);
        Game played = new Game(variant);
        Game loaded = new Game(variant);
        for (int stop = 0; stop < 4; stop++) {
            played.play(random.nextLong(), 1 + random.nextInt(8));
            loaded.world.restore(played.world.snapshot());
            loaded.model.clear();
            played.model.forEach((entity, values) -> loaded.model.put(entity, values.clone()));
            assertThat(loaded.world.stateHash()).isEqualTo(played.world.stateHash());
            long seed = random.nextLong();
            for (Game game : List.of(played, loaded)) {
                game.visits.clear();
                game.play(seed, 3);
            }
            assertThat(loaded.visits).isEqualTo(played.visits);
            assertThat(loaded.world.stateHash()).isEqualTo(played.world.stateHash());
        }
    }

    @RepeatedTest(6)
    void askingArtemisAboutAMarkerLateOrReservingChangesNothing(RepetitionInfo repetition) {
        Game quiet = new Game(2 * repetition.getCurrentRepetition());
        Game asked = new Game(2 * repetition.getCurrentRepetition());
        List.of(quiet, asked).forEach(game -> game.play(1, 6));
        assertThat(asked.world.artemis.components.knows(B.class)).isFalse();

        asked.world.reserve(Prefab.EMPTY.withRow(Bs.class).with(Plain.class), 300);
        EntitySubscription withB = asked.world.getAspectSubscriptionManager().get(Aspect.all(B.class));
        EntitySubscription all = asked.world.getAspectSubscriptionManager().get(Aspect.all());
        List.of(quiet, asked).forEach(game -> game.play(2, 6));
        List.of(quiet, asked).forEach(game -> game.world.flush());

        assertThat(asked.world.stateHash()).isEqualTo(quiet.world.stateHash());
        assertThat(idsIn(all)).isEqualTo(asked.model.keySet());
        assertThat(idsIn(withB))
                .isEqualTo(asked.model.keySet().stream()
                        .filter(entity -> asked.model.get(entity)[1] != null)
                        .collect(Collectors.toSet()));
    }

    @All({A.class, Plain.class})
    static final class AWithPlain extends PackedSystem {
        As as;

        @Override
        protected void process(int from, int to) {}
    }

    @Test
    void takingInReservedEntitiesWithAnOrdinaryComponentNeedsNoNewList() {
        Prefab prefab = Prefab.EMPTY.withRow(As.class).with(Plain.class);
        QuiverWorld world = QuiverWorld.builder().with(new AWithPlain()).build();
        world.reserve(prefab, 50_000);
        world.spawn(prefab, new int[50_000], 50_000);

        // A list of their rows would be 200,000 bytes. What the first frame links and loads is far less.
        ThreadCounters counters = new ThreadCounters(world.workers());
        long before = counters.allocatedBytes();
        world.process();
        assertThat(counters.allocatedBytes() - before).isLessThan(100_000);
    }

    /** It has no field for the table of C, so the world meets that table only later. */
    @All({A.class, B.class})
    @Exclude(C.class)
    static final class AbNotC extends PackedSystem {
        As as;
        Bs bs;

        @Override
        protected void process(int from, int to) {}
    }

    @RepeatedTest(8)
    void aLoadedWorldOrdersItsRowsAlikeWhenAnAspectNamesATableThatNoSystemHas(RepetitionInfo repetition) {
        Random random = new Random(repetition.getCurrentRepetition() * 7919L);
        QuiverWorld played = QuiverWorld.builder().with(new AbNotC()).build();
        QuiverWorld loaded = QuiverWorld.builder().with(new AbNotC()).build();
        Prefab a = Prefab.EMPTY.withRow(As.class);
        List<Prefab> prefabs =
                List.of(a, a.withRow(Bs.class), a.withRow(Bs.class).withRow(Cs.class));
        for (int frame = 0; frame < 8; frame++) {
            random.ints(6, 0, prefabs.size()).mapToObj(prefabs::get).forEach(played::spawn);
            played.table(Cs.class).remove(random.nextInt(played.entityCount()));
            played.table(Cs.class).add(random.nextInt(played.entityCount()));
            loaded.restore(played.snapshot());
            played.process();
            loaded.process();
            assertThat(loaded.stateHash()).isEqualTo(played.stateHash());
        }
    }

    @Test
    void aTableWithGapsRefusesALoopFromRowZero() {
        assertThatThrownBy(new Game(0).world.table(As.class)::size).hasMessageContainingAll("AB, AC", "count()");
        Game withoutGaps = new Game(2);
        withoutGaps.play(1, 6);
        As as = withoutGaps.world.table(As.class);
        assertThat(IntStream.range(0, as.size()).map(as::entity).distinct()).hasSize(as.count());
    }

    private static Set<Integer> idsIn(EntitySubscription subscription) {
        IntBag ids = subscription.getEntities();
        return IntStream.range(0, ids.size()).mapToObj(ids::get).collect(Collectors.toSet());
    }
}
