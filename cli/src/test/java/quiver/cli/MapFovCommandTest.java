package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.harness.command.Commands;
import quiver.testing.Corpus;

class MapFovCommandTest {
    private static final String ROOMS = """
            #######
            #@~+..#
            #..#..#
            #.....#
            #######
            """;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void drawsEachStopWithTheTilesThatLeft() throws IOException {
        assertThat(fov(write(ROOMS), "--at 1,1 --at 2,2 --radius 1")).isZero();

        assertThat(out.toString().lines())
                .containsExactly(
                        "at 1,1: 5 visible, 5 entered, 0 left (-); tiles 0,0 to 2,2",
                        " #",
                        "#@~",
                        " .",
                        "at 2,2: 5 visible, 3 entered, 3 left (-); tiles 1,1 to 3,3",
                        "-~",
                        ".@#",
                        " .");
    }

    @Test
    void listsVisibleEnteredAndLeftTilesInReadingOrder() throws IOException {
        fov(write(".".repeat(12)), "--at 7,0 --at 8,0 --at 8,0 --radius 1 --json");

        assertThat(views())
                .extracting(view -> view.get("visible") + " " + view.get("entered") + " " + view.get("left"))
                .containsExactly(
                        "[[6,0],[7,0],[8,0]] [[6,0],[7,0],[8,0]] []",
                        "[[7,0],[8,0],[9,0]] [[9,0]] [[6,0]]",
                        "[[7,0],[8,0],[9,0]] [] []");
    }

    @Tag(Corpus.TAG)
    @ParameterizedTest
    @ValueSource(strings = {"ford_example", "nsmryan_no_blind_corners"})
    void seesWithoutLimitFromTheMapsStartByDefault(String name) throws IOException {
        List<String> rows = Files.readAllLines(Corpus.file("fov/" + name + ".visible.txt"));
        int width = rows.get(0).length();

        fov(Corpus.file("fov/" + name + ".map.txt"), "--json");

        assertThat(views().get(0).get("visible"))
                .extracting(tile -> tile.get(1).asInt() * width + tile.get(0).asInt())
                .isEqualTo(IntStream.range(0, width * rows.size())
                        .filter(i -> rows.get(i / width).charAt(i % width) == '1')
                        .boxed()
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--at 0,0 --at 3,0 | 3,0 is off the 3x1 map",
                "--at -1,0 | -1,0 is off the 3x1 map",
                "--at 1 | Write X,Y",
                "--at 1,0 --radius -2 | 0 or more, not -2",
                "--json | marks no start"
            })
    void badInputIsOneMessageAndNoOutput(String options, String message) throws IOException {
        assertThat(fov(write("..."), options)).isEqualTo(Commands.BAD_INPUT);

        assertThat(err.toString()).contains(message).hasLineCount(1);
        assertThat(out.toString()).isEmpty();
    }

    private JsonNode views() throws IOException {
        return new ObjectMapper().readTree(out.toString()).get("views");
    }

    private Path write(String map) throws IOException {
        return Files.writeString(folder.resolve("map.txt"), map);
    }

    private int fov(Path map, String options) {
        String[] args = Stream.concat(Stream.of("map", "fov", map.toString()), Stream.of(options.split(" ")))
                .toArray(String[]::new);
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(args);
    }
}
