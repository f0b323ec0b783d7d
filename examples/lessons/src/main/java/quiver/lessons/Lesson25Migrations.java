package quiver.lessons;

import com.artemis.Component;
import java.nio.file.Path;
import quiver.state.SaveException;
import quiver.state.SaveRules;
import quiver.state.SavedAs;
import quiver.state.Snapshot;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** A later version of a game loads an earlier one's save, and nothing is lost without the game saying so. */
@SuppressWarnings("NullAway.Init")
public final class Lesson25Migrations {
    private Lesson25Migrations() {}

    @SavedAs("mood")
    enum OldMood {
        CALM,
        CROSS
    }

    @SavedAs("hero")
    public static final class OldHero extends Component {
        int gold = 500;
        int luck = 3;
        int health = 7;
        int mana = 5;
        OldMood mood = OldMood.CROSS;
    }

    // @start region=after
    @SavedAs("hero")
    public static final class Hero extends Component {
        @SavedAs("gold")
        long coins;

        float health; // was out of 10, and is now out of 1
        Mood mood;
        Path portrait = Path.of("hero.png"); // new, so an old save leaves it as it is here
    }

    @SavedAs("mood")
    enum Mood {
        CALM,
        @SavedAs("CROSS")
        ANGRY
    }
    // @end

    public static final class Mana extends Component {
        int points;
    }

    // @start region=teach
    static final SaveRules TYPES = SaveRules.none().withType(Path.class, String.class, Path::toString, Path::of);
    // @end

    // @start region=rules
    static final SaveRules CHANGES = SaveRules.none()
            .withDropped("components/hero/fields/luck")
            .withMigration(2, Hero.class, old -> old.set("health", old.getInt("health") / 10f))
            .withMigration(3, Hero.class, old -> {
                int mana = old.getInt("mana");
                old.remove("mana");
                old.afterLoad((world, hero) -> world.edit(hero).create(Mana.class).points = mana);
            });
    // @end

    public static void main(String[] args) {
        QuiverWorld old = QuiverWorld.builder().build();
        int entity = old.spawn(Prefab.EMPTY.with(OldHero.class));
        Snapshot save = old.snapshot();

        try {
            QuiverWorld.builder().saves(Hero.class).build().restore(save);
        } catch (SaveException e) {
            System.out.println(e.getMessage());
        }

        QuiverWorld world = QuiverWorld.builder()
                .saves(Hero.class)
                .saves(TYPES.with(CHANGES))
                .build();
        System.out.println("Dropped on purpose: " + world.restore(save));
        world.restore(world.snapshot()); // a save of today, which needs no migration

        Hero hero = world.getMapper(Hero.class).get(entity);
        System.out.println(hero.coins + " coins, " + hero.health + " health, " + hero.mood + ", " + hero.portrait);
        System.out.println(world.getMapper(Mana.class).get(entity).points + " mana");
    }
}
/* Prints:
Cannot load the snapshot: the game has no place for "components/hero/fields/luck", "components/hero/fields/mana". Mark what was renamed @SavedAs, migrate it, or name it in SaveRules.withDropped().
Dropped on purpose: [components/hero/fields/luck]
500 coins, 0.7 health, ANGRY, hero.png
5 mana
*/
