package quiver.lessons;

import com.artemis.Component;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** Prefabs, which make entities, and handles, which remember them. */
@SuppressWarnings("NullAway.Init")
public final class Lesson04Handles {
    private Lesson04Handles() {}

    public static final class Name extends Component {
        String text = "";
    }

    public static final class Hostile extends Component {}

    public static final class Vital extends Packed {}

    static final class Vitals extends Table<Vital> {
        int[] health;
    }

    // @start region=prefab
    static final Prefab GOBLIN = Prefab.EMPTY
            .with(Hostile.class)
            .with(Name.class, name -> name.text = "goblin")
            .withRow(Vitals.class, (vitals, row) -> vitals.health[row] = 7);

    // Initialisers run in order, so a later one overrides.
    static final Prefab CHIEF = GOBLIN.with(Name.class, name -> name.text = "chief");
    // @end

    public static void main(String[] args) {
        QuiverWorld world = QuiverWorld.builder().build();
        // The one place for what must happen however an entity dies. Its components can still be read.
        world.onDespawn(entity -> System.out.println("Despawning " + describe(world, entity)));

        // @start region=handle
        int goblin = world.spawn(GOBLIN);
        long foe = world.handle(goblin); // keep this, and not the int

        world.delete(goblin);
        world.process();
        int chief = world.spawn(CHIEF); // gets the goblin's id

        boolean foeIsDead = world.resolve(foe) == QuiverWorld.NO_ENTITY; // true
        // @end
        System.out.println("Spawned " + describe(world, chief));
        System.out.println("By its id, the goblin lives: " + world.isAlive(goblin));
        System.out.println("By its handle, it is dead: " + foeIsDead);

        QuiverWorld town = QuiverWorld.builder().name("town").build();
        town.spawn(GOBLIN);

        boolean unknownInTown = town.resolve(foe) == QuiverWorld.NO_ENTITY; // true
        System.out.println("In another level, it names nobody: " + unknownInTown);
    }

    private static String describe(QuiverWorld world, int entity) {
        Vitals vitals = world.table(Vitals.class);
        String name = world.getMapper(Name.class).get(entity).text;
        return "entity " + entity + ", a " + name + " with " + vitals.health[vitals.row(entity)] + " health";
    }
}

/* Prints:
Despawning entity 0, a goblin with 7 health
Spawned entity 0, a chief with 7 health
By its id, the goblin lives: true
By its handle, it is dead: true
In another level, it names nobody: true
*/
