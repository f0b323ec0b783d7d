package quiver.prefabs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.Legend;
import quiver.maps.LoadedMap;
import quiver.maps.MapFiles;
import quiver.random.RandomStream;
import quiver.relations.Containment;
import quiver.tiled.TiledMap;
import quiver.tiled.level.Spawns;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class SpawnTableTest {
    private static final int ROLLS = 20_000;
    private static final String THINGS = """
            [rat]
            kind = "creature"
            [orc]
            kind = "creature"
            contents = ["gem", { spawn = "gem", depth = "5+" }]
            [gem]
            kind = "object"
            [ogre]
            kind = "creature"
            size = 2
            [idea]
            [cave]
            oneOf = [
                { spawn = "rat", weight = 3, depth = "1-4" },
                { spawn = "orc", weight = { 3 = 1, 5 = 4, 9 = 0 }, count = "2-4" },
                { spawn = "nothing", depth = 3 },
                { spawn = "hoard", weight = 0.5, depth = "5+" },
            ]
            [hoard]
            allOf = ["rat", { spawn = "gem", chance = 0.25, count = "2d4+1" }]
            [band]
            allOf = ["orc", { spawn = "rat", count = 5 }]
            [ogres]
            allOf = { spawn = "ogre", count = 3 }
            """;

    @TempDir
    Path folder;

    private final Prefabs prefabs = Zoo.builder()
            .depth(world -> (int) world.seed())
            .text("zoo.toml", THINGS)
            .read();

    SpawnTableTest() throws IOException {}

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, 0",
        "1, 1, 0, 0",
        "3, 0.6, 0.6, 0",
        "4, 0.75, 0.75, 0",
        "5, 0.111, 2.667, 0.167",
        "9, 1, 0, 1.5"
    })
    void theMeanCountsAreThoseThatTheWeightsGive(int depth, double rats, double orcs, double gems) {
        RandomStream random = new RandomStream(1, "test");
        Map<Prefab, Double> means = new HashMap<>();
        for (int i = 0; i < ROLLS; i++) {
            prefabs.table("cave").roll(random, depth, prefab -> means.merge(prefab, 1.0 / ROLLS, Double::sum));
        }
        Map.of("rat", rats, "orc", orcs, "gem", gems)
                .forEach((name, mean) -> assertThat(means.getOrDefault(prefabs.get(name), 0.0))
                        .as(name)
                        .isCloseTo(mean, within(mean / 10)));
    }

    @Test
    void whatIsCertainDrawsNothing() {
        RandomStream random = new RandomStream(1, "test");
        long position = random.position();
        assertThat(prefabs.table("band").roll(random, 0)).hasSize(6).startsWith(prefabs.get("orc"));
        assertThat(random.position()).isEqualTo(position);
    }

    @ParameterizedTest
    @CsvSource({"4, 1", "5, 2"})
    void contentsFollowTheDepthOfTheirWorld(int depth, int gems) {
        QuiverWorld world = Zoo.world(prefabs, new Terrain(3, 3, TerrainType.FLOOR), depth);
        assertThat(world.service(Containment.class).sourceCount(world.spawn(prefabs.get("orc"))))
                .isEqualTo(gems);
    }

    @Test
    void aGroupStaysInItsRoomAndOffOtherPoints() {
        Legend legend = Legend.ASCII.withSpawn('b', "band", TerrainType.FLOOR).withSpawn('o', "Orc", TerrainType.FLOOR);
        LoadedMap map = MapFiles.parse("bo.#.\n.##..", legend);
        assertThat(map.spawnPoints()).containsExactly(new SpawnPoint("band", 0, 0), new SpawnPoint("Orc", 1, 0));
        assertThat(tilesOf(map)).containsExactly("0,0", "1,0", "0,1", "2,0");
        assertThat(legend.with('o', TerrainType.FLOOR).withStart('b', TerrainType.FLOOR))
                .satisfies(plain ->
                        assertThat(MapFiles.parse("bo", plain).spawnPoints()).isEmpty());
    }

    @Test
    void largeCreaturesDoNotOverlapAndSwimmersKeepToTheWater() {
        Legend legend =
                Legend.ASCII.withSpawn('O', "ogres", TerrainType.FLOOR).withSpawn('f', "band", TerrainType.WATER);
        assertThat(tilesOf(MapFiles.parse("O....\n.....", legend))).containsExactly("0,0", "2,0");
        assertThat(tilesOf(MapFiles.parse(".f~.", legend))).containsExactly("1,0", "2,0");
    }

    @ParameterizedTest
    @CsvSource({
        "rta, 1, Did you mean rat?",
        "rat, 12, not all on the 12x8 map",
        "ogre, 11, not all on",
        "idea, 1, idea has no kind"
    })
    void aRefusedPointChangesNothing(String name, int x, String cause) {
        QuiverWorld world = Zoo.world(prefabs);
        long hash = world.stateHash();
        List<SpawnPoint> points = List.of(new SpawnPoint("cave", 0, 0), new SpawnPoint(name, x, 0));
        assertThatThrownBy(() -> prefabs.spawn(world, points)).hasMessageContaining(cause);
        assertThat(world.stateHash()).isEqualTo(hash);
    }

    @Test
    void tiledObjectsNamePrefabsAndTables() throws IOException {
        Path file = Files.writeString(folder.resolve("a.tmx"), """
                <map orientation="orthogonal" width="6" height="6" tilewidth="8" tileheight="8"><objectgroup id="1">
                <object id="1" type="Band" x="4" y="4"/><object id="2" type="gem" x="20" y="28"/><object id="3" type="exit" x="4" y="4"/>
                </objectgroup></map>""");
        TiledLevel level = TiledLevel.of(TiledMap.read(file));
        QuiverWorld world = Zoo.world(prefabs, new Terrain(6, 6, TerrainType.FLOOR), 1);
        Spawns failing = Spawns.of(prefabs, (entity, object) -> {
                    if (object.object().id() == 1) {
                        throw new IllegalStateException("No bands.");
                    }
                })
                .ignoring("Exit");
        assertThatThrownBy(() -> level.spawn(world, failing)).hasMessage("No bands.");
        assertThat(world.entityCount()).isZero();

        assertThat(level.spawn(world, Spawns.of(prefabs).ignoring("exit"))).isEqualTo(7);
        assertThat(world.service(TileIndex.class).isOccupied(2, 3, Kinds.OBJECT))
                .isTrue();
        assertThat(world.service(TileIndex.class).count(Kinds.CREATURE)).isEqualTo(6);
    }

    @Test
    void aMisspeltTiledClassIsRefusedButTheStartAndGroundAreNot() throws IOException {
        Path file = Files.writeString(folder.resolve("a.tmx"), """
                <map orientation="orthogonal" width="6" height="6" tilewidth="8" tileheight="8"><objectgroup id="1">
                <object id="1" type="start" x="4" y="4"/><object id="2" type="wall" x="32" y="32" width="8" height="8"/>
                <object id="3" x="4" y="4"/><object id="4" type="gem" x="20" y="28"/>
                <object id="5" type="bnad" x="4" y="4"/>
                </objectgroup></map>""");
        TiledLevel level = TiledLevel.of(TiledMap.read(file));
        QuiverWorld world = Zoo.world(prefabs, new Terrain(6, 6, TerrainType.FLOOR), 1);
        assertThatThrownBy(() -> level.spawn(world, Spawns.of(prefabs)))
                .hasMessageContainingAll("a.tmx, line 4", "named \"bnad\". Did you mean band?");
        assertThat(world.entityCount()).isZero();
        assertThat(level.spawn(world, Spawns.of(prefabs).ignoring("bnad"))).isEqualTo(1);
        assertThat(level.spawn(world, Spawns.of(prefabs).ignoring("bnad", "gem")))
                .isZero();
        assertThat(MapFiles.read(file).spawnPoints())
                .containsExactly(new SpawnPoint("gem", 2, 3), new SpawnPoint("bnad", 0, 0));
    }

    @Test
    void whichTiledClassesAreGroundDoesNotDependOnWhatIsLeftOfTheTerrain() throws IOException {
        Path file = Files.writeString(folder.resolve("a.tmx"), """
                <map orientation="orthogonal" width="6" height="6" tilewidth="8" tileheight="8"><objectgroup id="1">
                <object id="1" type="lava" x="8" y="8" width="8" height="8"/>
                <object id="2" type="water" x="8" y="8" width="8" height="8"/>
                <object id="3" type="gem" x="20" y="28"/>
                </objectgroup></map>""");
        TiledLevel level = TiledLevel.of(TiledMap.read(file), new TerrainType("lava", true, true, true));
        level.terrain().set(0, 0, new TerrainType("gem", false, false, false));
        assertThat(level.spawnPoints()).containsExactly(new SpawnPoint("gem", 2, 3));
        QuiverWorld world = Zoo.world(prefabs, new Terrain(6, 6, TerrainType.FLOOR), 1);
        assertThat(level.spawn(world, Spawns.of(prefabs))).isEqualTo(1);
    }

    private List<String> tilesOf(LoadedMap map) {
        QuiverWorld world = Zoo.world(prefabs, map.terrain(), 1);
        TileIndex tiles = world.service(TileIndex.class);
        return IntStream.of(prefabs.spawn(world, map.spawnPoints()))
                .mapToObj(entity -> tiles.x(entity) + "," + tiles.y(entity))
                .toList();
    }
}
