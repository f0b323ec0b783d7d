package quiver.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.Entity;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.world.QuiverWorld;

/** However often a load runs a step, each object ends up migrated once. */
@SuppressWarnings("unchecked")
class MigrationStepsTest {
    abstract static class Item {
        int grams = 2;
    }

    static final class Coin extends Item {}

    static final class Sack extends Item {
        List<Object> items = new ArrayList<>();
        List<String> labels = new ArrayList<>();
    }

    public static final class Hand extends Component {
        List<Object> cards = new ArrayList<>();
        List<Object> sameCards = cards;
    }

    public static final class Discards extends Component {
        List<Object> cards;
    }

    @SavedAs("suit")
    enum OldSuit {
        JOKERS,
        HEARTS
    }

    @SavedAs("suit")
    enum Suit {
        HEARTS
    }

    /** With a listener, a load reads the snapshot once more. */
    static final class Dealer extends BaseEntitySystem {
        Dealer() {
            super(Aspect.all(Hand.class));
        }

        @Override
        protected void processSystem() {}
    }

    static final class Tutorial extends BaseSystem {
        @Override
        protected void processSystem() {}
    }

    @Test
    void aStepForAClassRunsOnItsSubclasses() {
        SaveRules rules = SaveRules.none()
                .withMigration(3, Coin.class, old -> old.set("grams", old.getInt("grams") + 1))
                .withMigration(2, Item.class, old -> old.set("grams", old.getInt("grams") * 1000));

        assertThat(migrate(List.<Item>of(new Coin(), new Sack()), rules))
                .extracting(item -> item.grams)
                .containsExactly(2001, 2000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChangeToAnObjectThatAStepGotIsMadeOnce(boolean withListener) {
        SaveRules rules = SaveRules.none()
                .withMigration(
                        2, Hand.class, old -> old.get("cards", List.class).add("joker"));
        QuiverWorld old = QuiverWorld.builder().build();
        old.edit(old.create()).create(Hand.class).cards.add("ace");
        QuiverWorld world = (withListener ? QuiverWorld.builder().with(new Dealer()) : QuiverWorld.builder())
                .saves(rules)
                .build();

        world.restore(old.snapshot());

        assertThat(world.getMapper(Hand.class).get(0).cards).containsExactly("ace", "joker");
    }

    @Test
    void aHeaderIsChangedOnceToo() {
        SaveRules rules = onSacks(old -> old.get("labels", List.class).add("old"));

        assertThat(new SaveFile().withHeader(new Sack()).header(Sack.class, rules).labels)
                .containsExactly("old");
    }

    @Test
    void aTaskGetsTheObjectsOfTheLoadedWorld() {
        SaveRules rules = SaveRules.none().withMigration(2, Hand.class, old -> {
            List<Object> cards = old.get("cards", List.class);
            old.afterLoad((world, entity) -> world.edit(entity).create(Discards.class).cards = cards);
        });
        QuiverWorld old = QuiverWorld.builder().build();
        int player = old.create();
        old.edit(player).create(Hand.class).cards.add(old.getEntity(player));
        QuiverWorld world = QuiverWorld.builder().saves(rules).build();

        world.restore(old.snapshot());

        List<Object> discards = world.getMapper(Discards.class).get(player).cards;
        assertThat(discards).isSameAs(world.getMapper(Hand.class).get(player).sameCards);
        assertThat(((Entity) discards.get(0)).getWorld()).isSameAs(world);
    }

    @Test
    void inACycleAStepMayChangeOnlyWhatDoesNotLeadBack() {
        Sack sack = new Sack();
        sack.items.add(sack);

        assertThat(migrate(sack, onSacks(old -> old.get("labels", List.class).add("old"))).labels)
                .containsExactly("old");
        assertThat(migrate(
                                sack,
                                onSacks(old -> old.set(
                                        "grams", old.get("items", List.class).size())))
                        .grams)
                .isEqualTo(1);
        assertThatThrownBy(() -> migrate(
                        sack, onSacks(old -> old.get("items", List.class).add("sand"))))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("Set a changed copy");
    }

    @Test
    void anEmptyEnumSetOrMapOutlivesAConstantThatItNeverHeld() {
        List<Object> empty = List.of(EnumSet.noneOf(OldSuit.class), new EnumMap<OldSuit, String>(OldSuit.class));
        QuiverWorld world = Holder.world(SaveRules.none(), Suit.class);

        world.restore(Holder.holding(empty, SaveRules.none(), OldSuit.class).snapshot());

        List<Object> loaded = (List<Object>) Holder.valueIn(world);
        assertThat(EnumSet.complementOf((EnumSet<Suit>) loaded.get(0))).containsExactly(Suit.HEARTS);
        assertThat(((EnumMap<Suit, String>) loaded.get(1)).put(Suit.HEARTS, "red"))
                .isNull();
    }

    @Test
    void aSystemThatIsNewerThanTheFileStaysOff() {
        Tutorial tutorial = new Tutorial();
        QuiverWorld world = QuiverWorld.builder().with(tutorial).build();
        Snapshot whileOn = world.snapshot();
        tutorial.setEnabled(false);

        world.restore(QuiverWorld.builder().build().snapshot());
        assertThat(tutorial.isEnabled()).isFalse();

        world.restore(whileOn);
        assertThat(tutorial.isEnabled()).isTrue();
    }

    @Test
    void aSystemThatWasOffAndIsGoneMustBeDroppedOnPurpose() {
        Tutorial tutorial = new Tutorial();
        QuiverWorld old = QuiverWorld.builder().with(tutorial).build();
        tutorial.setEnabled(false);
        String name = "disabled/" + Tutorial.class.getName();

        assertThatThrownBy(() -> Holder.world(SaveRules.none()).restore(old.snapshot()))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining(name);
        assertThat(Holder.world(SaveRules.none().withDropped(name)).restore(old.snapshot()))
                .containsExactly(name);
    }

    private static SaveRules onSacks(Consumer<StoredFields> step) {
        return SaveRules.none().withMigration(2, Sack.class, step);
    }

    private static <T> T migrate(T value, SaveRules rules) {
        QuiverWorld world = Holder.world(rules, Coin.class, Sack.class);
        world.restore(
                Holder.holding(value, SaveRules.none(), Coin.class, Sack.class).snapshot());
        return (T) Holder.valueIn(world);
    }
}
