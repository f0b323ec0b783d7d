package quiver.prefabs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.actions.ActionQueue;
import quiver.index.TileIndex;
import quiver.levels.Arrival;
import quiver.levels.Level;
import quiver.levels.LevelFactory;
import quiver.levels.Levels;
import quiver.relations.Containment;
import quiver.state.SaveFile;
import quiver.state.Saved;
import quiver.turns.TurnSystem;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.WorldBuilder;

/** A town without turns, and caves with them, of which only one is awake at a time. */
class PrefabsOnLevelsTest {
    private static final String FILE = """
            [hero]
            kind = "creature"
            Look.corpse = "gem"
            contents = [{ spawn = "gem", count = "2-4" }]
            [gem]
            Vitals.weight = 1
            [bat]
            kind = "creature"
            speed = 200
            contents = [{ spawn = "gem", count = "1d6", depth = "1+" }]
            """;

    @TempDir
    Path folder;

    private Path file;

    static final class Quest {
        @Saved
        Prefab wanted;
    }

    private final class Game implements LevelFactory {
        final Prefabs prefabs = Zoo.builder()
                .depth(world -> Integer.parseInt(world.service(Level.class).name()))
                .file(file)
                .read();
        final Quest quest = new Quest();
        final Levels levels = Levels.builder()
                .seed(3)
                .share(quest)
                .saveSharedWith(prefabs.partial())
                .keepAwake(1)
                .build(this);

        Game() throws IOException {}

        @Override
        public QuiverWorld build(Level level) {
            WorldBuilder builder = QuiverWorld.builder().with(level).service(new TileIndex(8, 8), new Containment());
            if (level.name().equals("town")) {
                return builder.with(prefabs.partial()).build();
            }
            ActionQueue actions = new ActionQueue();
            TurnSystem turns = new TurnSystem(actions);
            turns.onTurn(entity -> TurnSystem.WAIT);
            return builder.with(actions, turns).with(prefabs).build();
        }

        @Override
        public void populate(Level level) {}

        long spawn(String name) {
            return levels.world().handle(prefabs.spawn(levels.world(), name, 2, 2)[0]);
        }
    }

    @BeforeEach
    void writeFile() throws IOException {
        file = Files.writeString(folder.resolve("things.toml"), FILE);
    }

    @Test
    void aTownSpawnsWhatItCanHoldAndRefusesTheRest() throws IOException {
        Game game = new Game();
        game.levels.enter("town");
        game.spawn("hero");
        long hash = game.levels.stateHash();
        assertThatThrownBy(() -> game.spawn("bat"))
                .isInstanceOf(PrefabException.class)
                .hasMessageContaining("line 9: speed needs a TurnSystem");
        assertThat(game.levels.stateHash()).isEqualTo(hash);

        game.levels.enter("1");
        game.spawn("bat");
        game.levels.enter("town");
        int entities = game.levels.world().entityCount();
        assertThatThrownBy(() -> game.spawn("bat")).hasMessageContaining("Actor a speed");
        assertThat(game.levels.world().entityCount()).isEqualTo(entities);
    }

    @Test
    void aGameThatWasLoadedInAnotherRunGoesOnHashForHash() throws IOException {
        Game game = new Game();
        game.levels.enter("town");
        game.quest.wanted = game.prefabs.get("bat");
        long hero = game.spawn("hero");
        game.levels.travel("1", Arrival.at(1, 1), hero);
        game.spawn("bat");
        game.levels.travel("town", Arrival.at(1, 1), hero);
        game.levels.save(folder.resolve("game.sav"));

        Game resumed = new Game();
        resumed.levels.restore(SaveFile.read(folder.resolve("game.sav")));
        for (Game each : new Game[] {game, resumed}) {
            each.levels.travel("1", Arrival.at(1, 1), hero);
            each.spawn("bat");
            each.levels.process();
            QuiverWorld world = each.levels.world();
            assertThat(Zoo.look(world, world.require(hero)).corpse).isSameAs(each.prefabs.get("gem"));
            assertThat(each.quest.wanted).isSameAs(each.prefabs.get("bat"));
        }
        assertThat(resumed.levels.stateHash()).isEqualTo(game.levels.stateHash());
    }

    @Test
    void aReloadReachesFrozenLevelsAndLeavesTheirEntities() throws IOException {
        Game game = new Game();
        game.levels.enter("town");
        int old = game.levels.world().spawn(game.prefabs.get("gem"));
        game.levels.enter("1");
        Files.writeString(file, FILE.replace("weight = 1", "weight = 2"));
        assertThat(game.prefabs.reload(game.levels.world())).isTrue();
        game.levels.enter("town");
        QuiverWorld town = game.levels.world();
        assertThat(Zoo.cell(town, old, "Vitals.weight")).isEqualTo(1);
        assertThat(Zoo.cell(town, town.spawn(game.prefabs.get("gem")), "Vitals.weight"))
                .isEqualTo(2);
    }
}
