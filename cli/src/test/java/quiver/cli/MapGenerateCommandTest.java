package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.maps.MapFiles;
import quiver.render.atlas.Image;
import quiver.tiles.Tile;

class MapGenerateCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"overworld", "caves", "ROOMS"})
    void theWrittenMapIsReadBackAndRuns(String kind) throws IOException {
        String file = folder.resolve("level.txt").toString();
        JsonNode made = Execution.of("map generate --json --size 90x40 --seed 7 --kind " + kind + " --out", file)
                .json();

        JsonNode read = Execution.of("map info --json", file).json();
        assertThat(read.get("width").asInt()).isEqualTo(90);
        assertThat(read.get("height").asInt()).isEqualTo(40);
        assertThat(read.get("walkable")).isEqualTo(made.get("walkable"));
        assertThat(MapFiles.read(Path.of(file)).start())
                .isEqualTo(
                        Tile.of(made.at("/start/0").asInt(), made.at("/start/1").asInt()));
        assertThat(Execution.of("run --json --creatures 5 --warmup 0 --frames 3 --map", file)
                        .json()
                        .get("frames")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void withoutAFileTheSameMapIsPrinted() throws IOException {
        Path file = folder.resolve("level.txt");
        Execution.of("map generate --out", file.toString());
        List<String> printed = Execution.of("map generate").out().lines().toList();

        assertThat(printed).isEqualTo(Files.readAllLines(file)).hasSize(50).allMatch(row -> row.matches("[#.~+@]{80}"));
        assertThat(Execution.of("map generate --json").json().get("rows"))
                .map(JsonNode::asText)
                .isEqualTo(printed);
        assertThat(Execution.of("map generate --seed 2").out().lines().toList()).isNotEqualTo(printed);
    }

    @Test
    void thePictureHasAColourForEachKindOfTile() throws IOException {
        Path map = folder.resolve("level.txt");
        Path png = folder.resolve("level.png");
        Execution run =
                Execution.of("map generate --kind rooms --size 60x30 --out", map.toString(), "--png", png.toString());
        assertThat(run.out()).contains("rooms, 60x30, seed 1", "stairs down");

        Image picture = Image.read(png);
        assertThat(List.of(picture.width(), picture.height())).containsExactly(720, 360);
        List<String> rows = Files.readAllLines(map);
        Map<Integer, Character> meanings = new HashMap<>();
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                char symbol = rows.get(y / 12).charAt(x / 12);
                assertThat(meanings.computeIfAbsent(picture.get(x, y), colour -> symbol))
                        .isEqualTo(symbol);
            }
        }
        assertThat(meanings.values()).contains('#', '.', '+', '@');
    }

    @Test
    void badOptionsAreRefusedBeforeAnythingIsWritten() {
        String file = folder.resolve("level.txt").toString();
        Execution.of("map generate --size 4x100 --out", file).assertRefused("from 5x5 to 8192x8192 tiles, not 4x100");
        Execution.of("map generate --size 99999x99999").assertRefused("not 99999x99999");
        Execution.of("map generate --kind maze").assertRefused("Choose from overworld, caves, rooms");
        Execution.of("map generate --out", folder.toString()).assertRefused("this is a folder");
        Execution.of("map generate --out", file, "--png", file).assertRefused("the same file");
        Execution.of(
                        "map generate --out",
                        file,
                        "--png",
                        folder.resolve("gone/level.png").toString())
                .assertRefused("gone: no such folder");
        assertThat(folder).isEmptyDirectory();
    }
}
