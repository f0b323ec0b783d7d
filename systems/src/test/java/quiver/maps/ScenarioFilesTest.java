package quiver.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

class ScenarioFilesTest {
    private final Terrain terrain = new Terrain(8, 6, TerrainType.FLOOR);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version 1\n0\ta.map\t8\t6\t1\t2\t3\t4\t2.83\n",
                "\uFEFFVERSION 1.0\r\n\r\n 0  my maps/a.map 8 6 1 2 3 4 2.83 \r\n\r\n",
                "0 a.map 8 6 1 2 3 4 2,83",
                "version 1;;;;;;;;\r0;a.map;8;6;1;2;3;4;2,83\r;;;;;;;;\r",
                "\"version 1\"\n\"0\",\"a.map\",\"8\",\"6\",\"1\",\"2\",\"3\",\"4\",\"2.83\"\n",
                "0, a.map, 8, 6, 1, 2, 3, 4, 2.83"
            })
    void readsAScenarioHoweverItWasSaved(String text) throws IOException {
        assertThat(read(text)).containsExactly(new Scenario(1, 2, 3, 4, 2.83));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 a.map 8 6 1 2 3 4 | a scenario has 9 fields",
                "0 a.map 8 6 1 two 3 4 5 | the start y must be a whole number, not \"two\"",
                "0 a.map 8 6 1 2 3 4 NaN | the length must be a number",
                "0 a.map 6 8 1 2 3 4 5 | this scenario is for a 6x8 map, but the map is 8x6",
                "0 a.map 8 6 1 2 8 4 5 | Tile 8,4 is off the 8x6 map"
            })
    void namesTheLineAndTheCause(String line, String cause) {
        assertThatThrownBy(() -> read("version 1\n\n" + line))
                .isInstanceOf(MapFormatException.class)
                .hasMessageContaining("a.scen, line 3: " + cause);
    }

    @Test
    void tellsAnEmptyFileFromOneWithoutScenarios() throws IOException {
        assertThat(read("version 1\n")).isEmpty();
        assertThatThrownBy(() -> read("\n")).hasMessageContaining("is empty");
    }

    private List<Scenario> read(String text) throws IOException {
        return ScenarioFiles.read(Files.writeString(folder.resolve("a.scen"), text), terrain);
    }
}
