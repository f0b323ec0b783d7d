package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.testing.Corpus;

class MapInfoCommandTest {
    @TempDir
    Path folder;

    @Test
    void describesAnAsciiMap() throws IOException {
        assertThat(info("", "#@.\r\n~+.\r\n").out().lines())
                .containsExactly("format    ascii", "size      3x2", "walkable  3 of 6 tiles", "start     1,0");
    }

    @Test
    void describesAMovingAiMapAsJson() throws IOException {
        assertThat(info(" --json", "type octile\nheight 2\nwidth 3\nmap\n.G@\nSWT\n")
                        .json()
                        .toString())
                .isEqualTo("{\"format\":\"movingai\",\"width\":3,\"height\":2,\"walkable\":3}");
    }

    @Test
    void refusesWhatIsNotAMapWithOneMessage() throws IOException {
        info("", "...\n..\n...").assertRefused("a.map");
        info("", "type octile\nheight 3\nwidth 2\nmap\n..\n").assertRefused("a.map");
        info("", "").assertRefused("a.map");
        Execution.of("map info", folder.toString()).assertRefused("folder");
        Execution.of("map info missing.map").assertRefused("missing.map: no such file");
    }

    @Test
    void describesATiledMapAndItsLevel() throws IOException {
        assertThat(Execution.of("map info", tiled("orthogonal")).out().lines())
                .containsExactly(
                        "format    tmx, orthogonal",
                        "size      3x1, in tiles of 8x8 pixels",
                        "cells     2 filled, 1 flipped, from 1,0 to 2,0",
                        "objects   1",
                        "layer     house: group",
                        "layer     house/walls: tiles, hidden",
                        "layer     marks: objects",
                        "solid     house/walls",
                        "walkable  1 of 3 tiles",
                        "start     0,0",
                        "colliders 0");
    }

    @Test
    void describesAnOrientationThatOtherCommandsRefuse() throws IOException {
        String map = tiled("isometric");

        assertThat(Execution.of("map info --json", map)
                        .json()
                        .get("orientation")
                        .asText())
                .isEqualTo("isometric");
        assertThat(Execution.of("map info", map).out()).contains("no level", "is isometric");
        Execution.of("map fov --at 0,0", map).assertRefused("this map is isometric");
        Execution.of("run --map", map).assertRefused("this map is isometric");
    }

    @Tag(Corpus.TAG)
    @Test
    void agreesWithAnIndependentReaderOnTheTiledCorpus() throws IOException {
        Path table = Corpus.file("tiled/EXPECTED.tsv");
        List<String> rows = Files.readAllLines(table);
        assertThat(rows).hasSizeGreaterThan(1);
        for (String row : rows.subList(1, rows.size())) {
            String file = row.substring(0, row.indexOf('\t'));
            JsonNode info = Execution.of(
                            "map info --json", table.resolveSibling(file).toString())
                    .json();
            Stream<String> columns = Stream.of(
                            "orientation width height tileLayers filledCells objects infinite flippedCells tileIdSum cellBounds"
                                    .split(" ", -1))
                    .map(name -> info.get(name).toString().replaceAll("[\"\\[\\]]", ""))
                    .map(value ->
                            value.replace("true", "1").replace("false", "0").replace("null", "-"));
            assertThat(file + "\t" + String.join("\t", columns.toList())).isEqualTo(row);
        }
    }

    private String tiled(String orientation) throws IOException {
        String map = """
                <map orientation="%s" width="3" height="1" tilewidth="8" tileheight="8">
                 <group name="house"><layer name="walls" visible="0"><data encoding="csv">0,1,2147483650</data></layer></group>
                 <objectgroup name="marks"><object name="start" x="4" y="4"/></objectgroup>
                </map>""".formatted(orientation);
        return Files.writeString(folder.resolve("a.tmx"), map).toString();
    }

    private Execution info(String options, String map) throws IOException {
        return Execution.of(
                "map info" + options,
                Files.writeString(folder.resolve("a.map"), map).toString());
    }
}
