package quiver.lessons;

import com.artemis.utils.IntBag;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.index.TileQueries;
import quiver.world.Flag;
import quiver.world.FlagFilter;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/**
 * Flags. Each mix of components is a combination that Artemis keeps for ever, and twenty statuses can make a million of
 * them. A flag is one bit for each entity, which Artemis never hears of.
 */
@SuppressWarnings("NullAway.Init")
public final class Lesson26Flags {
    private Lesson26Flags() {}

    static final class Fire extends QuiverSystem {
        private final IntBag found = new IntBag();
        private TileIndex tiles;
        private Flag burning;
        private TileQueries fuel;

        @Override
        protected void initialize() {
            burning = world.flag("burning");
            FlagFilter flammable =
                    world.flag("wooden").and(world.flag("wet").or(burning).negate());
            fuel = tiles.where(flammable);
        }

        @Override
        protected void processSystem() {
            burning.entities(found); // a copy, so what catches fire now spreads it in the next frame
            for (int i = 0; i < found.size(); i++) {
                int next = fuel.nearestTo(found.get(i), 1, Kinds.OBJECT);
                if (next != QuiverWorld.NO_ENTITY) burning.add(next);
            }
        }
    }

    public static void main(String[] args) {
        TileIndex tiles = new TileIndex(8, 1);
        // @start region=declare
        QuiverWorld world = QuiverWorld.builder()
                .flags("wooden", "burning", "wet")
                .service(tiles)
                .with(new Fire())
                .build();
        Flag burning = world.flag("burning");

        Prefab crate = Prefab.EMPTY.withFlag("wooden");
        int first = tiles.spawn(crate, Kinds.OBJECT, 0, 0);
        burning.add(first);
        // @end
        for (int x = 1; x < 8; x++) tiles.spawn(x == 3 ? crate.withFlag("wet") : crate, Kinds.OBJECT, x, 0);

        for (int frame = 1; frame <= 3; frame++) {
            world.process();
            System.out.println("After frame " + frame + ", " + burning.count() + " crates burn");
        }
    }
}

/* Prints:
After frame 1, 2 crates burn
After frame 2, 3 crates burn
After frame 3, 3 crates burn
*/
