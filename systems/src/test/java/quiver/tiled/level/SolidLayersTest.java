package quiver.tiled.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.tiled.Layer;
import quiver.tiled.TiledMap;

/** Which layers, classes and properties make walls, in maps that were made for other engines. */
class SolidLayersTest extends SmallMaps {
    private static final String GROUND = layer("name='ground'", "1,1,1");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            o | MAP_COLLISION_LAYER, collisions_lvl2, NPCColliders, worldcollision, Background Collision, Colisiones
            o | Solid Objects, solidtiles, blocked areas, Tree Obstacles, Not Walkable, non-walkable, Impassable 2
            '#' | Walls, wallslayer, Outer Walls, castle_wall_02, WallTiles, walls (north), Copy of Walls
            '#' | Walls-Interior, walls_low, Wall_Base, Walls_L1, Walls v2, Walls Level 2, Light Walls
            o | Impassable Terrain, Obstacles Large
            . | Light Blockers, Vision Blocking, Bullet Collision, Overhead Walls, Shadow Walls
            . | No Collision, nocollision, non-solid, collision_off, Collision Triggers, Camera Blockers, Walkable
            . | wallpaper, Wall Torches, wall shadows, Behind Walls, Floor and Walls, Solid Colour, firewall, Tile Layer 1
            """)
    void aLayersNameCountsWordByWord(String symbol, String names) throws IOException {
        for (String name : names.split(", ", -1)) {
            assertThat(picture(level(3, 1, GROUND + layer("name='" + name + "'", "0,1,0"))))
                    .as(name)
                    .isEqualTo("." + symbol + ".");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            o   | <property name='isSolid' type='bool' value='true'/>
            o   | <property name='IsBlocking' value='T'/>
            o   | <property name='ge_collide' type='bool' value='true'/>
            o   | <property name='blocked' value=''/>
            o   | <property name='collision' value='solid'/>
            o   | <property name='passable' type='bool' value='false'/>
            o   | <property name='isWalkable' value='no'/>
            o   | <property name='body' type='class'><properties><property name='solid' value='1'/></properties></property>
            "#" | <property name='isWall' type='bool' value='true'/>
            "#" | <property name='type' value='Wall'/>
            .   | <property name='isSolid' type='bool' value='false'/>
            .   | <property name='collision' value=''/>
            .   | <property name='collision' value='oneWay'/>
            .   | <property name='wall' type='object' value='1'/>
            .   | <property name='solid' type='list'><item value='1'/></property>
            .   | <property name='passable' value='T'/>
            .   | <property name='isWall' value='true'/><property name='walkable' value='true'/>
            """)
    void otherEnginesPropertiesCount(String symbol, String property) throws IOException {
        String tileset = tileset("", "<tile id='0'><properties>" + property + "</properties></tile>");
        assertThat(picture(level(3, 1, tileset + layer("", "1,20,1")))).isEqualTo("." + symbol + ".");
    }

    @Test
    void aClassCountsOnATilesetAndAGroupUnlessSomethingNearerSaysOtherwise() throws IOException {
        String tileset = tileset("class='Wall'", "<tile id='1' class='floor'/>");
        String group = "<group name='yard' class='collision'><group name='east'>" + layer("name='a'", "0,0,0,1,0")
                + layer("name='b' class='floor'", "0,0,0,0,1") + "</group></group>";
        TiledLevel level = level(
                5,
                1,
                tileset + layer("name='base'", "20,21,1,1,1") + objects("<object gid='20' x='16' y='8'/>") + group);

        assertThat(picture(level)).isEqualTo("#.#o.");
        assertThat(level.solidLayers()).extracting(Layer::path).containsExactly("base", "", "yard/east/a");
    }

    @Test
    void anObjectIsSolidByItsClassOrElseByItsName() throws IOException {
        String objects = objects("""
                <object type='collision-line' x='0' width='8' height='8'/>
                <object name='wall3' x='8' width='8' height='8'/>
                <object name='wall' type='sign' x='16' width='8' height='8'/>
                <object type='MovingObstacle' x='24' width='8' height='8'/>
                <object name='wall' x='36' y='4'><point/></object>""");

        assertThat(picture(level(5, 1, layer("", "1,1,1,1,1") + objects))).isEqualTo("o#...");
    }

    @Test
    void aLayerCanDenyWhatItsGroupIsCalled() throws IOException {
        String group = "<group name='Collisions'>" + layer("name='trees'", "1,0,0")
                + layer("name='door triggers'", "0,1,0") + "</group>";

        assertThat(picture(level(3, 1, GROUND + group))).isEqualTo("o..");
    }

    @Test
    void aWallThatFillsTheMapBehindACollisionLayerIsABackdrop() throws IOException {
        String collision = layer("name='collision'", "0,".repeat(7) + "1,1,1");
        TiledLevel full = level(10, 1, layer("name='wall'", "1,".repeat(10)) + collision);
        TiledLevel withAWindow = level(10, 1, layer("name='wall'", "0," + "1,".repeat(9)) + collision);

        assertThat(picture(full)).isEqualTo(".......ooo");
        assertThat(full.solidLayers()).extracting(Layer::name).containsExactly("collision");
        assertThat(picture(withAWindow)).isEqualTo("_......ooo");
        assertThat(picture(level(3, 1, layer("name='collision'", "1,6,1")))).isEqualTo(".o.");
    }

    @Test
    void theRockAroundASmallCaveIsNoBackdrop() throws IOException {
        String cave = layer("", "1,".repeat(20)) + layer("name='walls'", "1,".repeat(18) + "0,0");

        assertThat(picture(level(20, 1, cave + layer("name='obstacles'", "0,".repeat(19) + "1"))))
                .endsWith("##.o");
        assertThat(picture(level(20, 1, cave + layer("name='collision'", "1,".repeat(18) + "0,0"))))
                .endsWith("##..");
    }

    @Test
    void aGuessThatLeavesNoFloorIsRefused() {
        assertThatThrownBy(() -> level(3, 1, GROUND + layer("name='Walls'", "1,1,1")))
                .hasMessageContainingAll("nothing could be walked on", "\"ground\", \"Walls\"", "--solid-layer");
    }

    @Test
    void namedLayersTakeThePlaceOfTheGuess() throws IOException {
        TiledMap map = map(
                5,
                1,
                layer("name='ground'", "1,1,1,1,6") + layer("name='walls'", "1,0,0,0,0")
                        + layer("name='Tall Props'", "0,1,0,0,0") + "<group name='house'>"
                        + layer("name='ground'", "0,0,1,4,0") + "</group>");

        assertThat(picture(TiledLevel.of(map, SolidLayers.named("tall_props").withWalls("House/Ground"))))
                .isEqualTo(".o#.o");
        assertThat(picture(TiledLevel.of(map, SolidLayers.named("house")))).isEqualTo("..o.o");
        assertThat(picture(TiledLevel.of(map, SolidLayers.NONE))).isEqualTo("....o");
        assertThatThrownBy(() -> TiledLevel.of(map, SolidLayers.named("fences")))
                .hasMessageContainingAll("\"fences\" was named as solid", "\"house/ground\"");
    }

    @ParameterizedTest
    @CsvSource({"terrain", "walkCost", "walkable"})
    void anEnumThatWasSavedAsANumberIsRefused(String name) {
        String property = "<property name='" + name + "' type='int' propertytype='Kind' value='1'/>";

        assertThatThrownBy(() -> level(1, 1, objects("<properties>" + property + "</properties>")))
                .hasMessageContainingAll(name, "not the number 1", "enum");
    }

    private static String tileset(String attributes, String tiles) {
        return "<tileset firstgid='20' tilewidth='8' tileheight='8' " + attributes + "><image source='c.png'/>" + tiles
                + "</tileset>";
    }
}
