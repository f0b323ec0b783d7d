package quiver.tiled.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.collision.Colliders;
import quiver.collision.Hit;
import quiver.index.Kinds;
import quiver.index.Large;
import quiver.index.TileIndex;
import quiver.maps.LoadedMap;
import quiver.maps.MapFiles;
import quiver.maps.MapFormatException;
import quiver.tiled.Cell;
import quiver.tiled.TiledMap;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

class TiledLevelTest extends SmallMaps {
    @Test
    void tilesSayWhatTheGroundIsAndHigherLayersHaveTheLastWord() throws IOException {
        TiledLevel level = level(7, 1, layer("", "1,2,3,3,3,6,0") + layer("", "0,0,0,1,4,0,0"));

        assertThat(picture(level)).isEqualTo(".#~~.o_");
        assertThat(level.start()).isEqualTo(Tile.NONE);
    }

    @Test
    void propertiesGiveSightSoundAndCost() throws IOException {
        assertThat(level(1, 1, layer("", "5")).terrain().get(0, 0))
                .isEqualTo(new TerrainType("mud", true, false, false, 3));
    }

    @Test
    void aMapCanNameTheGamesOwnTypes() throws IOException {
        TerrainType lava = new TerrainType("hot lava", false, true, false, 9);
        TiledMap map = map(
                2, 1, "<properties><property name='emptyTerrain' value='HotLava'/></properties>" + layer("", "1,0"));

        assertThat(TiledLevel.of(map, lava).terrain().get(1, 0)).isEqualTo(lava);
    }

    @Test
    void layersNamedAsOtherEnginesNameThemBlockEvenWhenHidden() throws IOException {
        String layers = layer("name='Collision Layer' visible='0'", "1,0,0,0,0")
                + layer("name='ground'", "1,1,1,1,0")
                + "<group name='Walls'>" + layer("name='north'", "0,1,0,0,0") + "</group>"
                + layer("name='sketch' visible='0'", "1,1,1,1,1");

        assertThat(picture(level(5, 1, layers))).isEqualTo("o#.._");
    }

    @Test
    void emptyCellsAreFloorWhereOnlyWallsAreDrawnOrAnImageIsTheGround() throws IOException {
        assertThat(picture(level(3, 1, layer("", "2,0,2")))).isEqualTo("#.#");
        assertThat(picture(level(11, 1, layer("", "2,".repeat(9) + "1,0")))).endsWith("#..");
        assertThat(picture(level(10, 1, layer("", "2,".repeat(8) + "1,0")))).endsWith("#._");
        assertThat(picture(level(2, 1, "<imagelayer><image source='c.png'/></imagelayer>" + layer("", "1,0"))))
                .isEqualTo("..");
    }

    @Test
    void aTilesShapesAreSharedAndFollowItsFlips() throws IOException {
        String cells = IntStream.of(0, 0, Cell.FLIP_X, Cell.FLIP_X | Cell.FLIP_DIAGONAL)
                .mapToObj(flips -> Integer.toUnsignedString(7 | flips))
                .collect(Collectors.joining(","));
        TiledLevel level = level(4, 1, layer("", cells));
        Colliders colliders = level.colliders();

        assertThat(picture(level)).isEqualTo("....");
        assertThat(colliders.size()).isEqualTo(4);
        assertThat(colliders.template(colliders.at(0.1f, 0.1f))).isSameAs(colliders.template(colliders.at(1.1f, 0.1f)));
        assertThat(colliders.template(colliders.at(2.9f, 0.1f))).hasToString("[box(0.75, 0.0, 1.0, 0.125)]");
        assertThat(colliders.template(colliders.at(3.9f, 0.2f))).hasToString("[box(0.875, 0.0, 1.0, 0.25)]");
    }

    @Test
    void aTallTileBlocksWhereItsShapeIsAsACellOrAsAnObject() throws IOException {
        String ground = layer("", "1,".repeat(12));
        TiledLevel level = level(
                4, 3, ground + layer("", "0,".repeat(8) + "8,0,0,0") + objects("<object gid='8' x='16' y='24'/>"));

        assertThat(picture(level)).isEqualTo("..../.o.o/....");
        assertThat(level.colliders().template(level.colliders().at(1.5f, 1.5f)))
                .hasToString("[circle(1.5, -0.5, 0.5)]");
        assertThat(level.objects().get(0).collider())
                .isEqualTo(level.colliders().at(3.5f, 1.5f));
    }

    @Test
    void objectsPaintTheTilesThatTheyCover() throws IOException {
        TiledLevel level = level(
                6,
                3,
                objects("""
                <object x='0' y='0' width='48' height='24'/>
                <object type='water' x='0' y='0' width='17' height='8'/>
                <object type='tree' x='20' y='20'><point/></object>
                <object type='wall' x='32' y='0' width='16' height='8' rotation='90'/>""")
                        + "<objectgroup name='collisions'><object x='41' y='1'><polyline points='0,0 0,14'/></object>"
                        + "<object x='0' y='16'><polygon points='0,0 8,8 8,0 0,8'/></object>"
                        + "<object name='start' x='12' y='12'><point/></object></objectgroup>");

        assertThat(picture(level)).isEqualTo("~~.#.o/...#.o/o.T...");
        assertThat(level.start()).isEqualTo(Tile.of(1, 1));
        assertThat(level.colliders().sweepPoint(4.5f, 1, 9, 1, new Hit())).isTrue();
        assertThat(level.colliders().sweepPoint(0.5f, -1, 0.5f, 1.5f, new Hit()))
                .as("An arrow over water")
                .isFalse();
    }

    @Test
    void anInfiniteMapStartsAtItsFirstTile() throws IOException {
        Path file = Files.writeString(folder.resolve("far.tmx"), """
                <map orientation='orthogonal' infinite='1' width='50' height='50' tilewidth='8' tileheight='8'>%s
                <layer offsetx='15'><data encoding='csv'><chunk x='-6' y='-3' width='4' height='1'>0,2,1,1</chunk></data></layer>
                <objectgroup><object type='Player' x='-7' y='-20'/></objectgroup></map>""".formatted(TILESETS));

        LoadedMap loaded = MapFiles.read(file);

        assertThat(picture(loaded.tiled())).isEqualTo("#..");
        assertThat(loaded.start()).isEqualTo(Tile.of(2, 0));
    }

    @Test
    void whatCannotBePlayedIsRefusedByName() throws IOException {
        Path file = Files.writeString(
                folder.resolve("hex.TMX"),
                "<map orientation='hexagonal' width='1' height='1' tilewidth='8' tileheight='8'/>");
        String cost = "<properties><property name='walkCost' value='0'/></properties>";

        assertThatThrownBy(() -> MapFiles.read(file))
                .isInstanceOf(MapFormatException.class)
                .hasMessageEndingWith(
                        "hex.TMX, line 1: this map is hexagonal, and only orthogonal maps can be played.");
        assertThatThrownBy(() -> level(2, 1, layer("", "2,1") + objects("<object type='start'/>")))
                .hasMessageContaining("the start is at 0,0, which cannot be walked on");
        assertThatThrownBy(() -> level(1, 1, objects(cost)))
                .hasMessageContaining("\"walkCost\" must be a whole number from 1 to 255");
    }

    @Test
    void aLargeEntityIsCentredOnAShapeAndStandsOnATileObjectsLowestRow() throws IOException {
        TiledLevel level = level(8, 4, objects("""
                <object type='ogre' x='8' y='8' width='16' height='16'/>
                <object type='ogre' gid='8' x='40' y='32' width='16' height='16'/>"""));
        TileIndex tiles = new TileIndex(8, 4);
        QuiverWorld world = QuiverWorld.builder().service(tiles).build();
        Prefab giant = Prefab.EMPTY.with(Large.withSize(5));
        assertThatThrownBy(() -> level.spawn(world, Spawns.NONE.with("ogre", giant, Kinds.CREATURE)))
                .hasMessageContaining("this ogre stands at 2,2, where its size takes it off the 8x4 level");

        level.spawn(world, Spawns.NONE.with("ogre", giant.with(Large.withSize(2)), Kinds.CREATURE));
        assertThat(new int[] {tiles.tile(0), tiles.tile(1)}).containsExactly(Tile.of(1, 1), Tile.of(5, 2));
    }

    @Test
    void objectsSpawnThePrefabOfTheirClass() throws IOException {
        TiledLevel level = level(4, 3, objects("""
                <object type='Cave Troll' gid='8' x='4' y='24'><properties><property name='gold' value='12'/></properties></object>
                <object type='note' x='-90'/>
                <object class='chest' x='24' width='8' height='8'/>"""));
        QuiverWorld world = QuiverWorld.builder().service(new TileIndex(4, 3)).build();
        TileIndex tiles = world.service(TileIndex.class);
        Map<Integer, Integer> gold = new HashMap<>();
        Spawns spawns = Spawns.NONE
                .with("chest", Prefab.EMPTY, Kinds.OBJECT)
                .with(
                        "cave_troll",
                        Prefab.EMPTY,
                        Kinds.CREATURE,
                        (entity, troll) -> gold.put(entity, troll.properties().getInt("gold", 0)));

        assertThatThrownBy(() -> level.spawn(world, spawns.with("note", Prefab.EMPTY, Kinds.OBJECT)))
                .hasMessageContaining("this note stands at -12,0, off the 4x3 level");
        assertThatThrownBy(() -> level.spawn(
                        world,
                        spawns.with(
                                "cave troll",
                                Prefab.EMPTY,
                                Kinds.CREATURE,
                                (entity, troll) -> troll.properties().getBoolean("gold", false))))
                .hasMessageContaining("\"gold\" must be true or false");
        assertThat(tiles.count(Kinds.ANY)).isZero();

        assertThat(level.spawn(world, spawns)).isEqualTo(2);
        assertThat(gold).isEqualTo(Map.of(tiles.first(1, 2, Kinds.CREATURE), 12));
        assertThat(tiles.isOccupied(3, 0, Kinds.OBJECT)).isTrue();
    }
}
