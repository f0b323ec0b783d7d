package quiver.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Transient;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import quiver.world.EntityHandle;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.world.Table;
import quiver.world.WorldBuilder;

class MarksTest {
    static class Purse {
        @Saved
        int gold = 1;

        @Saved
        Purse inner;
    }

    static final class Pouch extends Purse {
        int holes;
    }

    static final class Bank {
        @Saved
        Purse purse = new Purse();

        @Saved
        Purse spare;

        @Saved
        final List<Purse> all = new ArrayList<>();

        Purse selected;
    }

    static final class Records {
        @Saved
        static int best;
    }

    static final class Scratch {
        @Saved
        transient int best;
    }

    static final class Dice {
        @Saved
        final SplittableRandom random = new SplittableRandom(1);
    }

    static final class Helper {
        final Map<String, Purse> purses = new HashMap<>(Map.of("own", new Purse()));
    }

    static final class Trading extends QuiverSystem {
        final Helper helper = new Helper();
    }

    static final class Preview extends QuiverSystem {
        final transient Purse example = new Purse();
    }

    public static final class Aim extends Component {
        @EntityHandle
        int target;
    }

    public static final class Twice extends Component {
        int gold;

        @SavedAs("gold")
        int coins;
    }

    @Transient
    public static final class Picture extends Component {
        Runnable painter = () -> {};
    }

    @Transient
    public static final class Glow extends Packed {}

    public static final class Glows extends Table<Glow> {
        float[] strength;
    }

    public static class Stats extends Component {
        int strength;
    }

    public static final class BossStats extends Stats {
        int phases = 2;
    }

    @Test
    void aMarkThatCannotTakeEffectIsAnErrorWhenTheWorldIsBuilt() {
        Map<String, WorldBuilder> builderByCause = Map.of(
                "Records.best is static", QuiverWorld.builder().service(new Records()),
                "Scratch.best is transient", QuiverWorld.builder().service(new Scratch()),
                "Dice.random cannot be stored", QuiverWorld.builder().service(new Dice()),
                "Helper.purses holds a Purse", QuiverWorld.builder().with(new Trading()),
                "The name purse holds a Purse", QuiverWorld.builder().register("purse", new Purse()),
                "Aim.target is marked as holding", QuiverWorld.builder().saves(Aim.class),
                "is stored as gold, as another field is", QuiverWorld.builder().saves(Twice.class));

        builderByCause.forEach(
                (cause, builder) -> assertThatThrownBy(builder::build).hasMessageContaining(cause));
        assertThat(QuiverWorld.builder().with(new Preview()).build().snapshot()).isNotNull();
    }

    @Test
    void anUnmarkedFieldMayHoldOnlyWhatIsSavedAnyway() {
        Bank bank = new Bank();
        QuiverWorld world = QuiverWorld.builder().service(bank).build();
        bank.selected = new Purse();

        assertThatThrownBy(world::snapshot).hasMessageContaining("Bank.selected holds a Purse");
        bank.all.add(bank.selected);
        assertThat(world.snapshot()).isNotNull();
    }

    @Test
    void nestedObjectsMayBeSharedReplacedNullOrOfASubclass() {
        List<Consumer<Bank>> plays = List.of(
                bank -> bank.purse.gold = 9,
                bank -> bank.purse = null,
                bank -> bank.purse = new Purse(),
                bank -> bank.purse = new Pouch(),
                bank -> bank.spare = bank.purse,
                bank -> bank.spare = new Purse(),
                bank -> bank.all.add(bank.purse),
                bank -> Optional.ofNullable(bank.purse).ifPresent(purse -> purse.inner = purse),
                bank -> bank.all.forEach(purse -> Optional.ofNullable(purse).ifPresent(each -> each.gold++)));
        Random random = new Random(2);
        QuiverWorld used = bank();
        for (int game = 0; game < 300; game++) {
            QuiverWorld played = bank();
            Bank bank = played.service(Bank.class);
            Purse first = bank.purse;
            for (int play : random.ints(random.nextInt(6), 0, plays.size()).toArray()) {
                if (play > 0 || bank.purse != null) {
                    plays.get(play).accept(bank);
                }
                if (random.nextBoolean()) {
                    played.stateHash();
                }
            }
            QuiverWorld loaded = game % 2 == 0 ? used : bank();

            loaded.restore(played.snapshot());

            Bank again = loaded.service(Bank.class);
            assertThat(again)
                    .usingRecursiveComparison()
                    .withStrictTypeChecking()
                    .isEqualTo(bank);
            assertThat(again.spare == again.purse).isEqualTo(bank.spare == bank.purse);
            assertThat(again.all.indexOf(again.purse)).isEqualTo(bank.all.indexOf(bank.purse));
            assertThat(loaded.stateHash()).isEqualTo(played.stateHash());
            played.reset(0);
            assertThat(bank.purse).isSameAs(first);
            assertThat(bank).usingRecursiveComparison().isEqualTo(new Bank());
        }
    }

    @Test
    void aTransientComponentOrTableIsLeftOutOfSavesHashesAndMoves() {
        QuiverWorld world = QuiverWorld.builder().build();
        int entity = world.spawn(Prefab.EMPTY.with(Stats.class));
        long plain = world.stateHash();
        world.edit(entity).create(Picture.class);
        world.table(Glows.class).add(entity);
        QuiverWorld loaded = QuiverWorld.builder().build();
        QuiverWorld next = QuiverWorld.builder().build();

        assertThat(world.stateHash()).isEqualTo(plain);
        loaded.restore(world.snapshot());
        world.moveTo(next, world.handle(entity));

        for (QuiverWorld each : List.of(loaded, next)) {
            assertThat(each.getMapper(Stats.class).has(entity)).isTrue();
            assertThat(each.getMapper(Picture.class).has(entity)
                            || each.table(Glows.class).has(entity))
                    .isFalse();
        }
    }

    @Test
    void aComponentMayBeSharedRegisteredOrOfASubclass() {
        Stats standard = new Stats();
        Supplier<QuiverWorld> worlds = () -> QuiverWorld.builder()
                .register("standard", standard)
                .saves(Stats.class, BossStats.class)
                .build();
        QuiverWorld world = worlds.get();
        Stats shared = new Stats();
        shared.strength = 4;
        for (Stats stats : List.of(shared, shared, standard, new BossStats(), new Stats())) {
            world.edit(world.create()).add(stats, world.getMapper(Stats.class).getType());
        }
        QuiverWorld loaded = worlds.get();

        loaded.restore(world.snapshot());

        ComponentMapper<Stats> stats = loaded.getMapper(Stats.class);
        assertThat(stats.get(0)).isSameAs(stats.get(1)).isNotSameAs(shared).hasFieldOrPropertyWithValue("strength", 4);
        assertThat(stats.get(2)).isSameAs(standard);
        assertThat(stats.get(3)).isInstanceOf(BossStats.class);
        assertThat(loaded.stateHash()).isEqualTo(world.stateHash());
    }

    @Test
    void aServiceThatTwoWorldsOwnIsNeverRolledBack() {
        Purse purse = new Purse();
        QuiverWorld town = QuiverWorld.builder().service(purse).build();
        Snapshot asLeft = town.snapshot();
        QuiverWorld cave = QuiverWorld.builder().service(purse).build();
        purse.gold = 100;

        assertThatThrownBy(() -> town.restore(asLeft)).hasMessageContainingAll("Purse", "borrow()");
        assertThatThrownBy(() -> cave.reset(1)).isInstanceOf(SaveException.class);
        assertThatThrownBy(cave::snapshot).isInstanceOf(SaveException.class);
        assertThat(purse.gold).isEqualTo(100);

        cave.dispose();
        town.restore(asLeft);
        assertThat(purse.gold).isEqualTo(1);
    }

    @Test
    void aBorrowedServiceIsLeftToItsOwner() {
        Purse purse = new Purse();
        QuiverWorld town = QuiverWorld.builder().service(purse).build();
        QuiverWorld cave = QuiverWorld.builder().borrow(purse).build();
        Snapshot withACopy = town.snapshot();
        Snapshot without = cave.snapshot();
        purse.gold = 100;

        cave.restore(without);
        cave.restore(withACopy);
        cave.reset(1);

        assertThat(cave.service(Purse.class).gold).isEqualTo(100);
        town.dispose();
        assertThatThrownBy(() -> cave.restore(withACopy)).hasMessageContaining("no place for");
    }

    private static QuiverWorld bank() {
        return QuiverWorld.builder().service(new Bank()).saves(Pouch.class).build();
    }
}
