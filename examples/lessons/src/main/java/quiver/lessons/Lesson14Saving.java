package quiver.lessons;

import com.artemis.Component;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.projectiles.ProjectileType;
import quiver.state.SaveFile;
import quiver.state.Saved;
import quiver.world.Carried;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/** A saved game resumes exactly, pending actions and random streams included. */
@SuppressWarnings("NullAway.Init")
public final class Lesson14Saving {
    private Lesson14Saving() {}

    // @start region=saved
    static final class Score {
        @Saved
        long gold;

        @Saved
        final List<String> feats = new ArrayList<>();
    }
    // @end

    public static final class Pack extends Component {
        @Carried
        LongArrayList items = new LongArrayList();
    }

    /** Finds gold at random. What it keeps is in the service, the stream and the queue, so it needs no code to be saved. */
    static final class Mining extends QuiverSystem {
        private ActionQueue actions;
        private Score score;
        private ActionType dig;

        @Override
        protected void initialize() {
            dig = actions.define(
                    "dig", (miner, payload) -> score.gold += world.random("ore").between(1, 6));
        }
    }

    record Options(int width, int height) {}

    static final ProjectileType ARROW = ProjectileType.of(Prefab.EMPTY, 1);

    /** Loading fills a world that was built the same way, so a game builds all its worlds in one place. */
    private static QuiverWorld build(Options options) {
        // @start region=register
        return QuiverWorld.builder()
                .saves(Pack.class) // a class that no system or field names, such as a subclass of a field's type
                .register("arrow", ARROW) // a constant, which is stored as its name
                .service(new TileIndex(options.width(), options.height()), new Score())
                .with(new ActionQueue(), new Mining())
                .build();
        // @end
    }

    public static void main(String[] args) throws IOException {
        Options options = new Options(32, 32);
        QuiverWorld cave = build(options);
        int miner = cave.service(TileIndex.class).spawn(Prefab.EMPTY, Kinds.CREATURE, 3, 4);
        cave.edit(miner).create(Pack.class).items.add(cave.handle(cave.create()));
        cave.getSystem(ActionQueue.class).repeat(cave.getSystem(Mining.class).dig, 0, 300, miner, 0);
        cave.service(Score.class).feats.add("found the cave");
        playASecond("Before saving", cave);

        Path path = Path.of("target/lesson.sav");
        QuiverWorld twin = build(options);
        // @start region=save
        cave.save(path); // between frames
        twin.load(path); // into that world, or into one that was built the same way
        // @end
        playASecond("Played on", cave);
        playASecond("Loaded and played on", twin);
        System.out.println("The hashes agree: " + (cave.stateHash() == twin.stateHash()));

        // @start region=header
        new SaveFile().withHeader(options).with(SaveFile.WORLD, cave.snapshot()).write(path);

        SaveFile file = SaveFile.read(path);
        QuiverWorld loaded = build(file.header(Options.class));
        loaded.restore(file.snapshot(SaveFile.WORLD));
        // @end
        playASecond("Built from the header, loaded and played on", loaded);

        // @start region=reset
        cave.reset(/* seed= */ 2); // leaves the terrain alone: replace() or generate that
        // @end
        playASecond("After a reset", cave);
    }

    private static void playASecond(String title, QuiverWorld world) {
        for (int frame = 0; frame < 60; frame++) world.process();
        Score score = world.service(Score.class);
        System.out.println(title + ": " + world.entityCount() + " entities, " + score.gold + " gold, " + score.feats);
    }
}

/* Prints:
Before saving: 2 entities, 20 gold, [found the cave]
Played on: 2 entities, 29 gold, [found the cave]
Loaded and played on: 2 entities, 29 gold, [found the cave]
The hashes agree: true
Built from the header, loaded and played on: 2 entities, 45 gold, [found the cave]
After a reset: 0 entities, 0 gold, []
*/
