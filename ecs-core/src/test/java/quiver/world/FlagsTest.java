package quiver.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.index.TileQueries;
import quiver.internal.parallel.Guard;
import quiver.state.SaveException;
import quiver.state.SaveRules;
import quiver.state.Snapshot;
import quiver.testing.Allocation;

@SuppressWarnings("NullAway.Init")
class FlagsTest {
    private static final Prefab LOG = Prefab.EMPTY.withRow(Heats.class);
    private static final Prefab TORCH = LOG.withFlag("burning");

    private final QuiverWorld world = builder().build();
    private final Flag burning = world.flag("burning");
    private final Flag wet = world.flag("wet");

    public static final class Heat extends Packed {}

    static final class Heats extends Table<Heat> {
        int[] degrees;
    }

    public static final class Curse extends Component {
        @Nullable
        Flag inflicts;
    }

    @All(Heat.class)
    static final class InParallel extends ParallelSystem {
        Heats heats;
        IntConsumer eachRow;

        @Override
        protected void process(int from, int to) {
            IntStream.range(from, to).forEach(eachRow);
        }

        @Override
        protected int grain() {
            return 16;
        }
    }

    @All(Curse.class)
    static final class Soaker extends IteratingSystem {
        final List<Boolean> wasBurning = new ArrayList<>();

        @Override
        protected void inserted(int entity) {
            QuiverWorld quiver = (QuiverWorld) world;
            wasBurning.add(quiver.flag("burning").has(entity));
            quiver.flag("burning").remove(entity);
            quiver.flag("wet").add(entity);
        }

        @Override
        protected void process(int entity) {}
    }

    private static WorldBuilder builder() {
        return QuiverWorld.builder().flags("burning", "wet");
    }

    @Test
    void aBulkDeleteTakesTheFlagsOfJustThoseThatDie() {
        QuiverWorld crowded = QuiverWorld.builder().flags("wet", "cold").build();
        int[] entities = new int[5];
        crowded.spawn(Prefab.EMPTY.withFlag("wet").withFlag("cold"), entities, 5);

        crowded.delete(new int[] {entities[1], -1, entities[3], entities[1], entities[4]}, 4);

        for (String name : List.of("wet", "cold")) {
            assertThat(IntStream.of(entities).filter(crowded.flag(name))).containsExactly(0, 2, 4);
            assertThat(crowded.flag(name).count()).isEqualTo(3);
        }
    }

    @Test
    void twentyStatusesOnAHundredThousandEntitiesFlipWithNoGarbageAndNoRowMoves() {
        String[] names = IntStream.range(0, 20).mapToObj(i -> "status" + i).toArray(String[]::new);
        QuiverWorld large = QuiverWorld.builder().flags(names).build();
        Flag[] statuses = Stream.of(names).map(large::flag).toArray(Flag[]::new);
        FlagFilter filter = statuses[0].and(statuses[1].negate());
        int[] entities = new int[100_000];
        large.spawn(LOG, entities, entities.length);
        large.process();
        Heats heats = large.table(Heats.class);
        int[] rows = IntStream.of(entities).map(heats::row).toArray();
        IntBag found = new IntBag(entities.length);
        var random = large.random("flips");

        assertThat(Allocation.bytesOnceWarm(20, () -> {
                    for (int entity : entities) {
                        Flag status = statuses[random.nextInt(statuses.length)];
                        status.set(entity, !status.has(entity));
                    }
                    filter.entities(found);
                    large.process();
                }))
                .isZero();
        assertThat(found.size()).isBetween(20_000, 30_000);
        assertThat(IntStream.of(entities).map(heats::row).toArray()).isEqualTo(rows);
        assertThat(IntStream.of(entities).map(large::compositionId).distinct()).hasSize(1);
    }

    @Test
    void spawningDespawningAndResettingWithFlagsMakeNoGarbage() {
        assertThat(Allocation.bytesOnceWarm(Allocation.RUNS_TO_WARM_REFLECTION, () -> {
                    world.delete(world.spawn(TORCH));
                    world.spawn(TORCH);
                    world.process();
                    world.reset(1);
                }))
                .isZero();
    }

    @Test
    void despawnListenersSeeTheFlagsAndCannotLeaveOneBehind() {
        List<Boolean> seen = new ArrayList<>();
        world.onDespawn(entity -> {
            seen.add(burning.has(entity));
            wet.add(entity);
            throw new IllegalStateException("from a listener");
        });
        int torch = world.spawn(TORCH);
        assertThatThrownBy(() -> world.delete(torch)).hasMessage("from a listener");
        world.process();

        assertThat(seen).containsExactly(true);
        assertThat(world.create()).isEqualTo(torch);
        assertThat(burning.or(wet).test(torch)).isFalse();
    }

    @Test
    void theDeadCanLoseAFlagButNotGainOne() {
        int torch = world.spawn(TORCH);
        world.delete(torch);
        burning.remove(torch);
        burning.remove(QuiverWorld.NO_ENTITY);
        assertThat(burning.count()).isZero();
        assertThatThrownBy(() -> burning.add(torch)).hasMessageContaining("has been despawned");
        assertThatThrownBy(() -> burning.add(QuiverWorld.NO_ENTITY)).hasMessageContaining("was never created");
    }

    @Test
    void aNameThatWasNotDeclaredIsAnErrorAndSpawnsNothing() {
        assertThatThrownBy(() -> world.spawn(LOG.withFlag("burnt")))
                .hasMessage(
                        "The world has no flag \"burnt\", only burning, wet. Declare it with WorldBuilder.flags().");
        assertThat(world.entityCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "on/off"})
    void aNameThatASaveCouldNotTellApartIsRefused(String name) {
        assertThatThrownBy(() -> builder().flags(name)).hasMessageContaining("cannot name a flag");
    }

    @Test
    void oneFlagTooManyIsAnError() {
        WorldBuilder full = QuiverWorld.builder();
        IntStream.range(0, 256).forEach(i -> full.flags("flag" + i));
        assertThatThrownBy(() -> full.flags("flag0", "extra"))
                .hasMessageStartingWith("A world can have 256 flags, and \"extra\" is one too many.");
        assertThat(full.build().flag("flag255").name()).isEqualTo("flag255");
    }

    @Test
    void flagsOfTwoWorldsCannotBeCombined() {
        Flag elsewhere = builder().build().flag("wet");
        assertThatThrownBy(() -> burning.negate().and(elsewhere))
                .hasMessageStartingWith("The flags not burning and wet belong to different worlds.");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aParallelLoopMayReadFlagsAndNotChangeThem(int threads) {
        InParallel loop = new InParallel();
        QuiverWorld threaded = builder().threads(threads).with(loop).build();
        Flag lit = threaded.flag("burning");
        int[] entities = IntStream.range(0, 200)
                .map(i -> threaded.spawn(i % 4 == 0 ? TORCH : LOG))
                .toArray();
        loop.eachRow = row -> loop.heats.degrees[row] = lit.has(loop.entity(row)) ? 1 : 0;
        threaded.process();
        assertThat(IntStream.of(entities)
                        .filter(entity -> loop.heats.degrees[loop.heats.row(entity)] == 1)
                        .toArray())
                .isEqualTo(IntStream.range(0, 50).map(i -> entities[4 * i]).toArray());

        loop.eachRow = row -> lit.add(loop.entity(row));
        assertThatThrownBy(threaded::process).hasMessageContaining("A parallel loop cannot add a flag");
        loop.eachRow = row -> lit.remove(loop.entity(row));
        assertThatThrownBy(threaded::process).hasMessageContaining("A parallel loop cannot remove a flag");
        assertThat(lit.count()).isEqualTo(50);
        threaded.dispose();
    }

    @Test
    void aPictureMayReadFlagsAndNotChangeThem() {
        int torch = world.spawn(TORCH);
        Guard.of(world.workers()).setDrawing(true);
        assertThat(burning.entities(new IntBag()).size()).isOne();
        assertThatThrownBy(() -> wet.add(torch)).hasMessageContaining("A rendering system cannot add a flag");
        assertThatThrownBy(() -> burning.remove(torch)).hasMessageContaining("A rendering system cannot remove");
    }

    @Test
    void tileQueriesFollowTheFlagsAsTheyFlip() {
        TileIndex tiles = new TileIndex(8, 8);
        QuiverWorld level = builder().service(tiles).build();
        Flag soaked = level.flag("wet");
        TileQueries dryCurses = tiles.where(Aspect.all(Curse.class)).where(soaked.negate());
        tiles.spawn(LOG, Kinds.OBJECT, 0, 0);
        int near = tiles.spawn(LOG.with(Curse.class), Kinds.OBJECT, 1, 0);
        int far = tiles.spawn(LOG.with(Curse.class), Kinds.OBJECT, 5, 0);
        assertThat(dryCurses.nearest(0, 0, 8, Kinds.OBJECT)).isEqualTo(near);
        soaked.add(near);
        assertThat(dryCurses.nearest(0, 0, 8, Kinds.OBJECT)).isEqualTo(far);
    }

    @Test
    void theHashFollowsWhoHasWhichFlagAndNotWhichAreDeclared() {
        QuiverWorld plain = QuiverWorld.builder().build();
        int entity = world.create();
        plain.create();
        long none = plain.stateHash();
        assertThat(world.stateHash()).isEqualTo(none);
        burning.add(entity);
        long lit = world.stateHash();
        burning.remove(entity);
        assertThat(world.stateHash()).isEqualTo(none);
        wet.add(entity);
        assertThat(List.of(none, lit, world.stateHash())).doesNotHaveDuplicates();
    }

    @Test
    void aFileLoadsByNameIntoAGameWithMoreFlags(@TempDir Path folder) throws IOException {
        int torch = world.spawn(TORCH);
        int cursed = world.spawn(LOG.withFlag("wet").with(Curse.class, curse -> curse.inflicts = burning));
        world.save(folder.resolve("save"));

        QuiverWorld later =
                QuiverWorld.builder().flags("wet", "asleep", "burning").build();
        later.load(folder.resolve("save"));
        assertThat(flagsOf(later, torch)).containsExactly("burning");
        assertThat(flagsOf(later, cursed)).containsExactly("wet");
        assertThat(later.getMapper(Curse.class).get(cursed).inflicts).isSameAs(later.flag("burning"));
    }

    @Test
    void aFlagThatTheGameLacksIsRefusedUntilItIsDropped() {
        int torch = world.spawn(TORCH.withFlag("wet"));
        Snapshot snapshot = world.snapshot();

        QuiverWorld lacking = QuiverWorld.builder().flags("burning").build();
        assertThatThrownBy(() -> lacking.restore(snapshot))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("no place for \"flags/wet\"");
        assertThat(lacking.entityCount()).isZero();

        QuiverWorld dropping = QuiverWorld.builder()
                .flags("burning")
                .saves(SaveRules.none().withDropped("flags/wet"))
                .build();
        assertThat(dropping.restore(snapshot)).containsExactly("flags/wet");
        assertThat(dropping.flag("burning").has(torch)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void insertedSeesLoadedFlagsAndWhatItDoesToThemIsUndone(boolean lit) {
        Soaker soaker = new Soaker();
        QuiverWorld game = builder().with(soaker).build();
        int entity = game.spawn(LOG.with(Curse.class));
        game.process();
        game.flag("wet").remove(entity);
        game.flag("burning").set(entity, lit);
        long hash = game.stateHash();

        game.restore(game.snapshot());
        assertThat(soaker.wasBurning).containsExactly(false, lit);
        assertThat(flagsOf(game, entity)).isEqualTo(lit ? List.of("burning") : List.of());
        assertThat(game.stateHash()).isEqualTo(hash);
    }

    @Test
    void flagsGoAlongOnAMove() {
        QuiverWorld town = builder().seed(1).build();
        int resident = town.spawn(LOG.withFlag("wet"));
        int torch = world.spawn(TORCH.with(Curse.class, curse -> curse.inflicts = wet));

        int arrived = town.require(world.moveTo(town, world.handle(torch))[0]);
        assertThat(flagsOf(town, arrived)).containsExactly("burning");
        assertThat(flagsOf(town, resident)).containsExactly("wet");
        assertThat(town.getMapper(Curse.class).get(arrived).inflicts).isSameAs(town.flag("wet"));
        assertThat(burning.count()).isZero();
    }

    @Test
    void aMoveToAWorldThatLacksTheFlagIsRefused() {
        QuiverWorld town = QuiverWorld.builder().seed(1).build();
        int torch = world.spawn(TORCH);
        assertThatThrownBy(() -> world.moveTo(town, world.handle(torch)))
                .hasMessageContaining("has the flag \"burning\", which the other world lacks");
        assertThat(burning.has(torch)).isTrue();
        assertThat(town.entityCount()).isZero();

        world.moveTo(town, world.handle(world.spawn(LOG)));
        assertThat(town.entityCount()).isOne();
    }

    private static List<String> flagsOf(QuiverWorld world, int entity) {
        return Stream.of("burning", "wet")
                .filter(name -> world.flag(name).has(entity))
                .toList();
    }
}
