package quiver.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.world.QuiverWorld.NO_ENTITY;

import com.artemis.Component;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.collision.Colliders;
import quiver.internal.state.Catalog;
import quiver.internal.state.Links;
import quiver.internal.state.StoredState;
import quiver.saving.Pieces.Poisoned;
import quiver.state.SaveFile;
import quiver.state.SaveRules;
import quiver.state.StateWriter;
import quiver.state.Stateful;
import quiver.world.EntityHandle;
import quiver.world.Handle;
import quiver.world.QuiverWorld;

/** A handle, a ticket or a collider id names its own thing or nothing. */
class DistinctNumbersTest {
    public static final class Memory extends Component {
        long unmarked;
        Map<String, List<Long>> nested = new HashMap<>();

        @EntityHandle
        long marked;
    }

    private static final class Level {
        final ActionQueue actions = new ActionQueue();
        final Colliders colliders = new Colliders();
        final List<Long> payloads = new ArrayList<>();
        final ActionType note = actions.define("note", (entity, payload) -> payloads.add(payload));
        final QuiverWorld world;

        Level(long seed) {
            world = QuiverWorld.builder()
                    .seed(seed)
                    .saves(Memory.class)
                    .service(colliders)
                    .with(actions)
                    .build();
        }

        long spawn() {
            return world.handle(world.create());
        }

        /** A new handle, ticket or collider id, for kind 0, 1 or 2. */
        long issue(int kind) {
            return kind == 0 ? spawn() : kind == 1 ? actions.schedule(note, 1000) : colliders.add(Pieces.STUMP, 1, 1);
        }

        void end(int kind, long number) {
            if (kind == 0) {
                world.despawn(number);
                world.flush();
            } else {
                assertThat(kind == 1 ? actions.cancel(number) : colliders.remove(number))
                        .isTrue();
            }
        }

        boolean knows(int kind, long number) {
            return kind == 0
                    ? world.resolve(number) != NO_ENTITY
                    : kind == 1 ? actions.isPending(number) : colliders.contains(number);
        }

        Memory memory(long handle) {
            return world.getMapper(Memory.class).create(world.require(handle));
        }
    }

    private record Issued(int level, int kind, long number) {}

    @Test
    void amongLevelsThatChurnResetAndLoadEachNumberNamesOnlyItsOwn() {
        Random random = new Random(4);
        Level[] levels = IntStream.range(0, 3).mapToObj(Level::new).toArray(Level[]::new);
        List<Issued> live = new ArrayList<>();
        List<Long> ever = new ArrayList<>();
        for (int step = 1; step <= 3000; step++) {
            int level = random.nextInt(levels.length);
            if (step % 500 == 0) {
                levels[level].world.reset(random.nextBoolean() ? level : step);
                live.removeIf(each -> each.level == level);
            } else if (step % 170 == 0) {
                Level loaded = new Level(99);
                loaded.world.restore(levels[level].world.snapshot());
                levels[level] = loaded;
            } else if (random.nextInt(100) < live.size()) {
                Issued ended = live.remove(random.nextInt(live.size()));
                levels[ended.level].end(ended.kind, ended.number);
            } else {
                int kind = random.nextInt(3);
                ever.add(levels[level].issue(kind));
                live.add(new Issued(level, kind, ever.get(ever.size() - 1)));
            }
            if (step % 50 == 0) {
                assertThat(known(levels, ever)).isEqualTo(Set.copyOf(live));
            }
        }
        assertThat(ever).doesNotHaveDuplicates();
    }

    @Test
    void twinsGiveEqualNumbersAndThousandsOfSeedsGiveDifferentOnes() {
        Level one = new Level(7);
        Level twin = new Level(7);
        for (int kind = 0; kind < 3; kind++) {
            assertThat(one.issue(kind)).isEqualTo(twin.issue(kind));
        }
        List<Long> numbers = new ArrayList<>();
        for (int seed = 0; seed < 3000; seed++) {
            one.world.reset(seed);
            long first = one.spawn();
            numbers.add(first);
            twin.world.reset(seed + 1);
            twin.spawn();
            assertThat(twin.world.resolve(first)).isEqualTo(NO_ENTITY);
        }
        assertThat(numbers).doesNotHaveDuplicates();
    }

    @Test
    void collidersThatAreFilledWithoutAWorldDifferByTheirFirstInstance() {
        Colliders forest = new Colliders();
        Colliders swamp = new Colliders();
        long stump = forest.add(Pieces.STUMP, 1, 2);
        swamp.add(Pieces.STUMP, 2, 1);

        assertThat(swamp.remove(stump)).isFalse();
    }

    @Test
    void aNumberOfTheWrongKindOrWorldIsNamedAsSuch() {
        Level level = new Level(1);
        long handle = level.spawn();
        long ticket = level.issue(1);

        assertThatThrownBy(() -> level.world.despawn(ticket)).hasMessageContaining("ticket, not a handle");
        assertThatThrownBy(() -> level.actions.schedule(level.note, 1, ticket))
                .hasMessageContaining("ticket, not a handle");
        assertThatThrownBy(() -> level.actions.cancel(handle)).hasMessageContaining("handle, not a ticket");
        assertThatThrownBy(() -> level.actions.reschedule(handle, 1)).hasMessageContaining("handle, not a ticket");
        assertThatThrownBy(() -> level.world.require(new Level(2).spawn())).hasMessageContaining("another world");
        level.world.despawn(handle);
        assertThatThrownBy(() -> level.world.require(handle))
                .hasMessageStartingWith("Handle 0@")
                .hasMessageNotContaining("another world");
        assertThat(level.actions.remaining(ticket)).isEqualTo(1000);
    }

    @Test
    void anUnmarkedHandleNamesNobodyAbroadAndItsEntityAtHome() {
        Level cave = new Level(1);
        Level town = new Level(2);
        town.spawn();
        long orc = cave.spawn();
        long hero = cave.spawn();
        cave.memory(hero).unmarked = orc;
        cave.actions.schedule(cave.note, 1, hero, orc);

        long abroad = cave.world.moveTo(town.world, hero)[0];
        town.world.process();

        assertThat(town.payloads).containsExactly(orc);
        assertThat(town.world.resolve(orc)).isEqualTo(NO_ENTITY);
        long home = town.world.moveTo(cave.world, abroad)[0];
        assertThat(cave.world.resolve(cave.memory(home).unmarked)).isZero();
    }

    @Test
    void aMoveBetweenTwinsIsRefusedIfItWouldCopyTheirNumbers() {
        Level cave = new Level(0);
        Level town = new Level(0);
        long orc = cave.spawn();
        long ticket = cave.issue(1);
        cave.world.despawn(orc);
        Map<String, Consumer<Long>> mistakes = Map.of(
                "Memory.unmarked holds a handle", hero -> cave.memory(hero).unmarked = orc,
                "Memory.unmarked holds a handle or a ticket", hero -> cave.memory(hero).unmarked = ticket,
                "Memory.nested", hero -> cave.memory(hero).nested.put("foes", List.of(5L, orc)),
                "payload of a pending note", hero -> cave.actions.schedule(cave.note, 1, hero, orc));

        mistakes.forEach((holder, mistake) -> {
            long hero = cave.spawn();
            mistake.accept(hero);
            long before = cave.world.stateHash();
            assertThatThrownBy(() -> cave.world.moveTo(town.world, hero))
                    .hasMessageContainingAll(holder, "its own seed");
            assertThat(cave.world.stateHash()).isEqualTo(before);
        });

        assertThat(town.world.entityCount()).isZero();
        long hero = cave.spawn();
        cave.memory(hero).marked = cave.spawn();
        List<Long> others = new Random(1).longs(10_000).boxed().toList();
        cave.memory(hero).nested.put("dice", new ArrayList<>(others));
        Memory arrived = town.memory(cave.world.moveTo(town.world, hero)[0]);
        assertThat(arrived.marked).isEqualTo(Handle.NONE);
        assertThat(arrived.nested.get("dice")).isEqualTo(others);
    }

    @Test
    void anOldSaveKeepsItsNumbersThroughFurtherSavesAndGivesNewcomersSafeOnes() throws Exception {
        Path file = Path.of(getClass().getResource("vault-1.sav").toURI());
        Vault first = new Vault(SaveFile.readHeader(file, Vault.Size.class));
        first.world.load(file);
        Vault vault = new Vault(SaveFile.readHeader(file, Vault.Size.class));
        vault.world.restore(first.world.snapshot());
        QuiverWorld world = vault.world;

        assertThat(world.stateHash()).isEqualTo(first.world.stateHash());
        assertThat(vault.rules.hero).isPositive().isEqualTo(world.handle(world.require(vault.rules.hero)));
        assertThat(vault.rules.obstacles.longStream()).isNotEmpty().allMatch(vault.colliders::contains);
        long[] tickets = IntStream.range(0, 200)
                .filter(entity ->
                        world.isAlive(entity) && world.getMapper(Poisoned.class).has(entity))
                .mapToLong(entity -> world.getMapper(Poisoned.class).get(entity).ticket)
                .toArray();
        assertThat(LongStream.of(tickets)).isNotEmpty().allMatch(vault.actions::isPending);

        ActionType bell = vault.actions.define("bell", (entity, payload) -> {});
        Vault other = Vault.begun(5);
        for (int i = 0; i < 200; i++) {
            long handle = world.handle(world.create());
            long ticket = vault.actions.schedule(bell, 5);
            assertThat(List.of(world.resolve(ticket), other.world.resolve(handle)))
                    .containsOnly(NO_ENTITY);
            assertThat(vault.actions.isPending(handle) || vault.colliders.contains(handle))
                    .isFalse();
            assertThat(other.world.resolve(vault.rules.hero)).isEqualTo(NO_ENTITY);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, Integer.MAX_VALUE, Integer.MIN_VALUE + 1, -1})
    void aLegacyTicketOfAnyAgeNamesItsActionUntilThatEnds(int generation) {
        Level level = new Level(1);
        long ticket = (long) generation << 32 | 4;
        loadWithoutKey(
                level.actions,
                out -> out.put("worldNanosSeen", 0)
                        .put("spareNanos", 0)
                        .putDouble("timeScale", 1)
                        .put("paused", 0)
                        .putArray("spareTickets", new long[] {-1L << 32 | 8})
                        .section("timelines")
                        .section("milliseconds")
                        .put("now", 0)
                        .put("goal", 0)
                        .put("fired", 0)
                        .put("alreadyDue", 0)
                        .putArray("tickets", new long[] {ticket})
                        .putArray("delays", new long[] {30})
                        .putArray("periods", new int[1])
                        .putArray("targets", new long[1])
                        .putArray("payloads", new long[1])
                        .putArray("types", new int[1])
                        .put("typeNames", List.of("note")));

        assertLastsUntilEnded(level, 1, ticket);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, (1 << 23) - 1, 1 << 23, (1 << 24) - 1})
    void aLegacyColliderIdOfAnyAgeNamesItsInstanceUntilThatIsRemoved(int generation) {
        Level level = new Level(1);
        loadWithoutKey(
                level.colliders,
                out -> out.putArray("generations", new int[] {generation})
                        .putArray("free", new int[0])
                        .putArray("slots", new int[] {1})
                        .putArray("template", new int[1])
                        .putArray("x", new float[1])
                        .putArray("y", new float[1])
                        .section("templates")
                        .section("0")
                        .put("name", "")
                        .putArray("0", new float[] {0, 0, 1})
                        .put("shapes", List.of("circle")));

        assertLastsUntilEnded(level, 2, 1L << 32 | generation);
    }

    private static void loadWithoutKey(Stateful part, Consumer<StateWriter> writer) {
        Catalog catalog = new Catalog(Links.NONE, SaveRules.none());
        StoredState.of(catalog, writer::accept).prepare(catalog, part::load).apply();
    }

    private static void assertLastsUntilEnded(Level level, int kind, long legacy) {
        level.world.restore(level.world.snapshot());
        level.end(kind, legacy);
        level.world.restore(level.world.snapshot());
        for (long later : new long[] {level.issue(kind), level.issue(kind)}) {
            assertThat(level.knows(kind, later)).isTrue();
        }
        assertThat(level.knows(kind, legacy)).isFalse();
    }

    private static Set<Issued> known(Level[] levels, List<Long> numbers) {
        Set<Issued> known = new HashSet<>();
        for (int level = 0; level < levels.length; level++) {
            for (int kind = 0; kind < 3; kind++) {
                for (long number : numbers) {
                    if (levels[level].knows(kind, number)) {
                        known.add(new Issued(level, kind, number));
                    }
                }
            }
        }
        return known;
    }
}
