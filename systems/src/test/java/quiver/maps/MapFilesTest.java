package quiver.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.state.Snapshot;
import quiver.state.StateHasher;
import quiver.testing.Corpus;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

class MapFilesTest {
    private static final String ASCII = "####\n#@~+\n#..#\n";
    private static final String MOVING_AI = "type octile\nheight 2\nwidth 4\nmap\n.GSW\n@OT.\n";

    @TempDir
    Path folder;

    private static long hashOf(LoadedMap map) {
        return new StateHasher()
                .add(map.start())
                .add(Snapshot.hash(map.terrain()))
                .hash();
    }

    private static List<TerrainType> row(LoadedMap map, int y) {
        return IntStream.range(0, map.terrain().width())
                .mapToObj(x -> map.terrain().get(x, y))
                .toList();
    }

    @Test
    void asciiSymbolsBecomeTerrainAndAStart() {
        LoadedMap map = MapFiles.parse(ASCII);
        assertThat(map.format()).isEqualTo(MapFormat.ASCII);
        assertThat(map.start()).isEqualTo(Tile.of(1, 1));
        assertThat(row(map, 1))
                .containsExactly(TerrainType.WALL, TerrainType.FLOOR, TerrainType.WATER, TerrainType.CLOSED_DOOR);
    }

    @Test
    void movingAiGivesHeightBeforeWidth() {
        LoadedMap map = MapFiles.parse(MOVING_AI);
        assertThat(map.start()).isEqualTo(Tile.NONE);
        assertThat(row(map, 0))
                .containsExactly(TerrainType.FLOOR, TerrainType.FLOOR, TerrainType.FLOOR, TerrainType.WATER);
        assertThat(row(map, 1))
                .containsExactly(TerrainType.WALL, TerrainType.WALL, TerrainType.TREE, TerrainType.FLOOR);
    }

    @Test
    void aLegendCanGiveSpacesAMeaning() {
        TerrainType glass = new TerrainType("glass", false, true, false);
        LoadedMap map = MapFiles.parse("= \n  ", Legend.ASCII.with('=', glass).with(' ', TerrainType.FLOOR));
        assertThat(row(map, 0)).containsExactly(glass, TerrainType.FLOOR);
        assertThat(map.terrain().height()).isEqualTo(2);
    }

    @Test
    void rowsGetBackTheSpacesThatWereCutFromThem() {
        LoadedMap whole = MapFiles.parse("  ### \n###+##\n      \n#$ .# \n", Legend.SOKOBAN);

        assertThat(whole.start()).isEqualTo(Tile.of(3, 1));
        assertThat(whole.terrain().walkLayer().count()).isEqualTo(14);
        assertThat(hashOf(MapFiles.parse("\n  ###\n###+##\n\n#$ .#\n\n  \n", Legend.SOKOBAN)))
                .isEqualTo(hashOf(whole));
        assertThat(hashOf(MapFiles.parse("  ### \n\n###@##\n      \n#$ .# \n", Legend.SOKOBAN)))
                .as("Rows that kept their spaces show that an empty line is none")
                .isEqualTo(hashOf(whole));
        assertThatThrownBy(() -> MapFiles.parse("#" + "\n".repeat(9000) + "#", Legend.SOKOBAN))
                .hasMessageContaining("8192x8192");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.world         | {"maps": [], "type": "world"} | this is a Tiled world
            a.tiled-project | { "folders": ["."] }          | this is a Tiled project
            a.tmx.bak       | <?xml version="1.0"?><map/>   | must end in .tmx
            """)
    void tiledsOtherFilesAreCalledWhatTheyAre(String name, String text, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        assertThatThrownBy(() -> MapFiles.read(file)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {ASCII, MOVING_AI})
    void aFileReadsTheSameHoweverItWasSaved(String clean) throws IOException {
        List<byte[]> saved = List.of(
                clean.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8),
                clean.replace("\n", "\r").getBytes(StandardCharsets.UTF_8),
                clean.replace("\n", " \t\n\n").getBytes(StandardCharsets.UTF_8),
                clean.strip().toUpperCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8),
                ("\uFEFF\n" + clean).getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + clean).getBytes(StandardCharsets.UTF_16LE));
        for (byte[] bytes : saved) {
            assertThat(hashOf(MapFiles.read(Files.write(folder.resolve("map"), bytes))))
                    .isEqualTo(hashOf(MapFiles.parse(clean)));
        }
    }

    @Test
    void aTitleAboveAHeaderIsSkipped() {
        assertThat(hashOf(MapFiles.parse("The arena\n" + MOVING_AI))).isEqualTo(hashOf(MapFiles.parse(MOVING_AI)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "###/##/###"                    | line 2: this row is 2 tiles wide, but the map is 3
            "##/#x"                         | line 2: unknown symbol 'x' in column 2
            @./.@                           | line 2: a second start; the first is on line 1
            /                               | the map is empty
            height 3/width 2/map/../..      | line 5: the file ends after 2 of 3 rows
            height 1/width 2/map/../..      | line 5: more rows than the header's height of 1
            height 2/width 2/map/../.       | line 5: this row is 1 tiles wide, but the map is 2
            height 9000/width 2/map/..      | line 1: the height must be from 1 to 8192, not 9000
            height 1/width two/map/..       | line 2: the width must be from 1 to 8192, not two
            height 1/map/..                 | line 2: the header gives no width
            type octile/height 1            | line 2: the file ends without
            """)
    void aMalformedMapIsRefusedWithItsLineAndCause(String text, String message) {
        assertThatThrownBy(() -> MapFiles.parse(text.replace('/', '\n')))
                .isInstanceOf(MapFormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anOversizedMapIsRefused() {
        assertThatThrownBy(() -> MapFiles.parse(".".repeat(8193))).hasMessageContaining("8192x8192");
        assertThatThrownBy(() -> MapFiles.parse(".\n".repeat(8193))).hasMessageContaining("8192x8192");
    }

    @Tag(Corpus.TAG)
    @Test
    void aRealMapHasAsMuchFloorAsItsFileHasDots() throws IOException {
        Path file = Corpus.file("movingai/dao/brc202d.map");
        Terrain terrain = MapFiles.read(file).terrain();
        assertThat(List.of(terrain.width(), terrain.height())).containsExactly(530, 481);
        assertThat(terrain.walkLayer().count())
                .isEqualTo(Files.readString(file).chars().filter(c -> c == '.').count());
    }
}
