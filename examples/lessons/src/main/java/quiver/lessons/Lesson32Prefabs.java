package quiver.lessons;

import com.artemis.Component;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import quiver.actions.ActionQueue;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.Legend;
import quiver.maps.LoadedMap;
import quiver.maps.MapFiles;
import quiver.prefabs.PrefabException;
import quiver.prefabs.Prefabs;
import quiver.relations.Containment;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.turns.TurnSystem;
import quiver.world.Packed;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;
import quiver.world.Table;

/** Prefabs from data. The monsters are in bestiary.toml, beside this class, and a mod adds one in JSON. */
@SuppressWarnings("NullAway.Init")
public final class Lesson32Prefabs {
    private static final String MAP = """
            ##########
            #g...#...#
            #.$....?.#
            ##########
            """;

    private Lesson32Prefabs() {}

    public static final class Look extends Component {
        char glyph;
        int colour;
    }

    public static final class Living extends Packed {}

    public static final class Vitals extends Table<Living> {
        public int[] health;
    }

    record Floor(int depth) {}

    public static void main(String[] args) throws IOException {
        Path mods = Files.createTempDirectory("mods");
        Path mod = Files.writeString(mods.resolve("ogre.json"), ogre("health", 30));
        // @start region=read
        Prefabs prefabs = Prefabs.builder()
                .types(Look.class, Vitals.class) // the components and tables that files may name
                .depth(level -> level.service(Floor.class).depth())
                .resource(Lesson32Prefabs.class, "bestiary.toml")
                .file(mods) // a file, or a folder of them
                .read();
        Prefab ogre = prefabs.get("ogre");
        // @end

        // @start region=map
        Legend legend = Legend.ASCII
                .withSpawn('g', "goblin", TerrainType.FLOOR)
                .withSpawn('$', "coin", TerrainType.FLOOR)
                .withSpawn('?', "cave", TerrainType.FLOOR);
        LoadedMap map = MapFiles.parse(MAP, legend);
        QuiverWorld world = level(map.terrain(), new Floor(5), prefabs);
        prefabs.spawn(world, map.spawnPoints());
        // @end
        print(world);
        int goblin = world.service(TileIndex.class).first(1, 1, Kinds.CREATURE);
        System.out.println("The goblin has " + world.service(Containment.class).sourceCount(goblin) + " coins");

        Vitals vitals = world.table(Vitals.class);
        for (String edited : List.of(ogre("helth", 45), ogre("health", 45))) {
            Files.writeString(mod, edited);
            // @start region=reload
            try {
                prefabs.reload(world);
            } catch (PrefabException | IOException e) {
                report(e); // the old prefabs are still in use
            }
            // @end
            int row = vitals.row(world.spawn(ogre));
            System.out.println("A new ogre has " + vitals.health[row] + " health");
        }
        Files.delete(mod);
        Files.delete(mods);
    }

    private static QuiverWorld level(Terrain terrain, Floor floor, Prefabs prefabs) {
        ActionQueue actions = new ActionQueue();
        return QuiverWorld.builder()
                .flags("hostile")
                .service(terrain, new TileIndex(terrain), new Containment(), floor)
                .with(actions, new TurnSystem(actions), new SightSystem())
                .with(prefabs)
                .build();
    }

    private static String ogre(String column, int value) {
        return """
                {"ogre": {
                    "extends": "monster",
                    "Vitals": {"%s": %d}
                }}""".formatted(column, value);
    }

    private static void report(Exception e) {
        System.out.println(String.valueOf(e.getMessage()).replaceFirst(".*(?=ogre.json)", ""));
    }

    private static void print(QuiverWorld world) {
        Terrain terrain = world.service(Terrain.class);
        for (int y = 0; y < terrain.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < terrain.width(); x++) {
                int entity = world.service(TileIndex.class).first(x, y, Kinds.ANY);
                row.append(
                        entity == QuiverWorld.NO_ENTITY
                                ? Legend.ASCII.symbolOf(terrain.get(x, y))
                                : world.getMapper(Look.class).get(entity).glyph);
            }
            System.out.println(row);
        }
    }
}

/* Prints:
##########
#g...#.g.#
#.$...gGg#
##########
The goblin has 5 coins
ogre.json, line 3: there is no column of Vitals named "helth". Did you mean health?
A new ogre has 30 health
A new ogre has 45 health
*/
