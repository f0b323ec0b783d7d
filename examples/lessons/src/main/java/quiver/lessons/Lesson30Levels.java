package quiver.lessons;

import com.artemis.Component;
import java.io.IOException;
import java.nio.file.Path;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.levels.Arrival;
import quiver.levels.Level;
import quiver.levels.LevelFactory;
import quiver.levels.Levels;
import quiver.relations.Containment;
import quiver.state.Saved;
import quiver.world.EntityHandle;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/**
 * Levels. A diver leaves her dog on the boat, fetches a pearl from the reef, and comes back in another sitting. Each
 * place is a world of its own, and her handles stay good throughout.
 */
@SuppressWarnings("NullAway.Init")
public final class Lesson30Levels {
    private Lesson30Levels() {}

    public static final class Diver extends Component {
        @EntityHandle
        long dog;
    }

    /** One for the whole game. */
    static final class Voyage {
        @Saved
        long diver;

        @Saved
        int dives;
    }

    // @start region=factory
    static final class Sea implements LevelFactory {
        @Override
        public QuiverWorld build(Level level) { // also for each thaw and load, so spawn nothing here
            return QuiverWorld.builder()
                    .with(level) // its name, its seed and the shared services
                    .saves(Diver.class)
                    .service(new TileIndex(16, 16), new Containment())
                    .with(new Diving())
                    .build();
        }

        @Override
        public void populate(Level level) { // once
            if (level.name().equals("reef")) {
                level.world().service(TileIndex.class).spawn(Prefab.EMPTY, Kinds.OBJECT, 5, 5);
            }
        }
    }
    // @end

    /** On the boat she dives. On the reef she takes what lies there, and comes up. */
    static final class Diving extends QuiverSystem {
        private Levels levels;
        private Level level;
        private Voyage voyage;
        private TileIndex tiles;
        private Containment containment;

        @Override
        protected void processSystem() {
            if (level.name().equals("boat")) {
                voyage.dives++;
                // @start region=travel
                levels.travel("reef", Arrival.at(5, 5), voyage.diver);
                // @end
            } else {
                containment.put(tiles.first(5, 5, Kinds.OBJECT), world.require(voyage.diver));
                levels.travel("boat", Arrival.at(1, 1), voyage.diver);
            }
        }
    }

    private static Levels newGame() {
        // @start region=build
        Levels levels =
                Levels.builder().seed(7).share(new Voyage()).keepAwake(1).build(new Sea());
        // @end
        return levels;
    }

    public static void main(String[] args) throws IOException {
        Levels levels = newGame();
        // @start region=build
        levels.enter("boat");
        // @end
        board(levels.world());
        report("At the start", levels);

        // @start region=build
        levels.process(); // one frame of the current level
        // @end
        report("After a frame", levels);

        Path path = Path.of("target/levels.sav");
        Levels resumed = newGame();
        // @start region=save
        levels.save(path); // or levels.snapshot().withHeader(options).write(path)
        resumed.load(path);
        // @end
        resumed.process();
        report("Loaded, a frame later", resumed);
    }

    private static void board(QuiverWorld boat) {
        TileIndex tiles = boat.service(TileIndex.class);
        int diver = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 1);
        boat.edit(diver).create(Diver.class).dog = boat.handle(tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 2, 1));
        boat.service(Voyage.class).diver = boat.handle(diver);
    }

    private static void report(String title, Levels levels) {
        QuiverWorld world = levels.world();
        Voyage voyage = world.service(Voyage.class);
        int diver = world.require(voyage.diver);
        long dog = world.getMapper(Diver.class).get(diver).dog;
        System.out.printf(
                "%s: on the %s, dives %d, pearls %d; the dog is %s; frozen: %s%n",
                title,
                levels.current(),
                voyage.dives,
                world.service(Containment.class).sourceCount(diver),
                world.resolve(dog) != QuiverWorld.NO_ENTITY ? "here" : "on the " + levels.levelOf(dog),
                levels.all().stream().filter(Level::isFrozen).toList());
    }
}

/* Prints:
At the start: on the boat, dives 0, pearls 0; the dog is here; frozen: []
After a frame: on the reef, dives 1, pearls 0; the dog is on the boat; frozen: [boat]
Loaded, a frame later: on the boat, dives 1, pearls 1; the dog is here; frozen: [reef]
*/
