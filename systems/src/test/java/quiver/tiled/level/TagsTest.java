package quiver.tiled.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

class TagsTest extends SmallMaps {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<property name='tags' value='Holy,open air'/>",
                "<property name='Tags' value=' Open_Air ; Holy,, '/>",
                "<property name='tags'>Holy\r\nOPEN-AIR\n</property>",
                "<property name='tags' propertytype='Tag' value='OpenAir,Holy'/>",
                "<property name='tags' type='list'><item value='Holy'/><item value='open air'/></property>"
            })
    void areReadAsPeopleTypeThem(String property) throws IOException {
        assertThat(level(1, 1, layerWith(property, "1")).terrain().get(0, 0))
                .isEqualTo(TerrainType.FLOOR.withTags("Holy", TerrainType.OPEN_AIR_TAG));
    }

    @Test
    void addUpAcrossLayers() throws IOException {
        String layers = layer("", "3") + layerWith(tags("cold"), "1") + layerWith(tags("deep"), "1");
        assertThat(level(1, 1, layers).terrain().get(0, 0)).isEqualTo(TerrainType.WATER.withTags("cold", "deep"));
    }

    @Test
    void stayWhenOnlyTheCostChangesAndGoUnderABridge() throws IOException {
        String layers =
                layer("", "3,3,6") + layerWith("<property name='walkCost' value='4'/>", "1,0,0") + layer("", "0,4,0");
        Terrain terrain = level(3, 1, layers).terrain();
        assertThat(terrain.get(0, 0).cost()).isEqualTo(4);
        assertThat(terrain.get(0, 0).tags()).isEqualTo(TerrainType.WATER.tags());
        assertThat(terrain.get(1, 0)).isEqualTo(TerrainType.FLOOR);
        assertThat(terrain.get(2, 0)).isEqualTo(TerrainType.OBSTACLE);
    }

    @Test
    void aWindowIsNoOpenAir() throws IOException {
        String layers = layer("", "2") + layerWith("<property name='transparent' value='true'/>", "1");
        assertThat(level(1, 1, layers).terrain().get(0, 0).tags()).isEmpty();
    }

    @Test
    void thoseOfAMonsterLeaveTheGroundAlone() throws IOException {
        String object = "<object type='%s' x='%d' y='0' width='8' height='8'><properties>%s</properties></object>";
        String objects = objects(object.formatted("eel", 0, tags("water")) + object.formatted("void", 8, tags("hot")));
        Terrain terrain = level(2, 1, layer("", "1,1") + objects).terrain();
        assertThat(terrain.get(0, 0)).isEqualTo(TerrainType.FLOOR);
        assertThat(terrain.get(1, 0)).isEqualTo(TerrainType.VOID.withTags("hot"));
    }

    @Test
    void anEnumThatIsSavedAsANumberIsRefused() {
        String layer = layerWith("<property name='tags' type='int' propertytype='Tag' value='5'/>", "1");
        assertThatThrownBy(() -> level(1, 1, layer)).hasMessageContaining("Save as");
    }

    private static String tags(String value) {
        return "<property name='tags' value='" + value + "'/>";
    }

    private static String layerWith(String property, String cells) {
        return "<layer><properties>" + property + "</properties><data encoding='csv'>" + cells + "</data></layer>";
    }
}
