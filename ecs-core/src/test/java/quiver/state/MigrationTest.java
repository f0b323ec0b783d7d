package quiver.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** Version 3 of a game loads the saves of version 1. */
class MigrationTest {
    @SavedAs("mood")
    enum OldMood {
        CALM,
        CROSS,
        SULKY
    }

    @SavedAs("mood")
    enum Mood {
        CALM,
        @SavedAs("CROSS")
        ANGRY
    }

    @SavedAs("spot")
    record OldSpot(int x, int y) {}

    @SavedAs("sword")
    static final class OldSword {
        int edge = 4;
        OldSword spare;
    }

    @SavedAs("sword")
    static final class Sword {
        final long edge;
        List<String> runes = new ArrayList<>(List.of("plain"));
        Sword next;

        Sword(long edge, String maker) {
            this.edge = edge + maker.length();
        }
    }

    @SavedAs("hero")
    public static final class OldHero extends Component {
        int health = 7;
        int mana = 5;
        String level = "12";
        OldSpot spot = new OldSpot(3, 4);
        OldMood mood = OldMood.SULKY;
        List<OldMood> past = new ArrayList<>(List.of(OldMood.CROSS));
        OldSword sword = new OldSword();
    }

    @SavedAs("hero")
    public static final class Hero extends Component {
        float life;
        int level;
        short x;
        short y;
        Mood mood;
        List<Mood> past;
        Sword sword;
    }

    public static final class Mana extends Component {
        int points;
    }

    @SavedAs("body")
    public static final class OldBody extends Packed {}

    @SavedAs("bodies")
    public static final class OldBodies extends Table<OldBody> {
        int[] grams;
    }

    @SavedAs("body")
    public static final class Body extends Packed {}

    @SavedAs("bodies")
    public static final class Bodies extends Table<Body> {
        double[] kilos;
    }

    @SavedAs("options")
    record OldOptions(int size, boolean hard) {}

    @SavedAs("options")
    record Options(int width, int height) {}

    @SavedAs("wind")
    static final class Wind implements Stateful {
        boolean hasGusts;

        @Override
        public void save(StateWriter out) {
            out.put("speed", 3).put("comment", "never read").section("more").put(hasGusts ? "gusts" : "squalls", 2);
        }

        @Override
        public void load(StateReader in) {
            in.getLong("speed");
            if (in.section("more").has("squalls")) {
                in.section("more").getLong("squalls");
            }
        }

        @Override
        public void reset() {}
    }

    private static final SaveRules RULES = SaveRules.none()
            .withMigration(3, Hero.class, old -> {
                old.set("life", old.getInt("health") / 2f);
                old.remove("health");
                int mana = old.getInt("mana");
                old.remove("mana");
                old.afterLoad((world, hero) -> world.edit(hero).create(Mana.class).points += mana);
            })
            .withMigration(2, Hero.class, old -> {
                old.set("health", 10 * old.getInt("health"));
                old.set("level", Integer.parseInt(old.getText("level")));
                old.set("x", old.getFields("spot").getInt("x"));
                old.set("y", old.getFields("spot").getInt("y"));
                old.remove("spot");
                if ("SULKY".equals(old.getText("mood"))) {
                    old.set("mood", Mood.CALM);
                }
            })
            .withMigration(2, Sword.class, old -> {
                old.set("next", old.get("spare", Sword.class));
                old.remove("spare");
            })
            .withMigration(2, Bodies.class, old -> {
                old.set("kilos", old.getInt("grams") / 1000.0);
                old.remove("grams");
            });

    private final QuiverWorld old = QuiverWorld.builder().build();
    private final int entity = old.spawn(
            Prefab.EMPTY.with(OldHero.class).withRow(OldBodies.class, (bodies, row) -> bodies.grams[row] = 1500));

    @Test
    void stepsRunInOrderOnComponentsRowsAndTheObjectsInThem() {
        OldSword last = old.getMapper(OldHero.class).get(entity).sword;
        for (int i = 0; i < 20_000; i++) {
            last.spare = new OldSword();
            last = last.spare;
        }
        QuiverWorld world = today(RULES);

        assertThat(world.restore(old.snapshot())).isEmpty();

        Hero hero = world.getMapper(Hero.class).get(entity);
        assertThat(List.of(hero.life, hero.level, hero.x, hero.y, hero.mood, hero.past))
                .containsExactly(35f, 12, (short) 3, (short) 4, Mood.CALM, List.of(Mood.ANGRY));
        assertThat(hero.sword.edge).isEqualTo(4);
        assertThat(hero.sword.runes).containsExactly("plain").isNotSameAs(hero.sword.next.runes);
        assertThat(Stream.iterate(hero.sword, Objects::nonNull, sword -> sword.next)
                        .count())
                .isEqualTo(20_001);
        assertThat(world.getMapper(Mana.class).get(entity).points).isEqualTo(5);
        assertThat(world.table(Bodies.class).kilos[0]).isEqualTo(1.5);
    }

    @Test
    void aSaveOfTodayIsNotMigratedAndAnOlderGameRefusesIt() {
        QuiverWorld world = today(RULES);
        world.restore(old.snapshot());
        QuiverWorld again = today(RULES);

        again.restore(world.snapshot());

        assertThat(again.stateHash()).isEqualTo(world.stateHash());
        assertThatThrownBy(() -> old.restore(world.snapshot())).hasMessageContaining("from version 3 of the game");
    }

    @Test
    void aStepThatGoesWrongRefusesTheLoadAndChangesNothing() {
        Map<String, Consumer<StoredFields>> stepByCause = Map.of(
                "x holds 70000, which a short cannot", fields -> fields.set("x", 70_000),
                "life holds 0.1, which a float cannot", fields -> fields.set("life", 0.1),
                "level is a String, not a int", fields -> fields.set("level", "high"),
                "no place for \"components/hero/fields/typo\"", fields -> fields.set("typo", 1),
                "luck is missing", fields -> fields.getInt("luck"),
                "The migration of Hero failed", fields -> List.of().get(0));
        stepByCause.forEach((cause, step) -> {
            QuiverWorld world = today(RULES.withMigration(4, Hero.class, step));
            assertThatThrownBy(() -> world.restore(old.snapshot()))
                    .isInstanceOf(SaveException.class)
                    .hasMessageContaining(cause);
            assertThat(world.entityCount()).isZero();
        });
    }

    @Test
    void aHeaderIsRefusedOrMigratedAsAWorldIs() {
        SaveFile file = new SaveFile().withHeader(new OldOptions(9, true));
        SaveRules rules = SaveRules.none()
                .withDropped("objects/types/options/fields/hard")
                .withMigration(2, Options.class, old -> {
                    old.set("width", old.getInt("size"));
                    old.set("height", old.getInt("size"));
                    old.remove("size");
                });

        assertThatThrownBy(() -> file.header(Options.class)).hasMessageContainingAll("fields/size", "fields/hard");
        assertThat(file.header(Options.class, rules)).isEqualTo(new Options(9, 9));
    }

    @Test
    void aValueThatAStatefulPartNoLongerKnowsCountsAsDropped() {
        Wind wind = new Wind();
        QuiverWorld world = QuiverWorld.builder().service(wind).build();

        wind.hasGusts = true;
        Snapshot older = world.snapshot();
        wind.hasGusts = false;

        assertThatThrownBy(() -> world.restore(older)).hasMessageContaining("for \"parts/wind/more/gusts\".");
        assertThat(world.restore(world.snapshot())).isEmpty();
    }

    private static QuiverWorld today(SaveRules rules) {
        return QuiverWorld.builder()
                .saves(Hero.class, Bodies.class)
                .saves(rules)
                .build();
    }
}
