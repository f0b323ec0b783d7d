package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.harness.command.Commands;

class MapPathCommandTest {
    private static final String MAP = """
            ....#.
            .#~.#.
            ....+.
            """;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void drawsThePath() throws IOException {
        assertThat(run(MAP, "--from 0,0 --to 3,1")).isZero();
        assertThat(out.toString().lines()).containsExactly("A***#.", ".#~B#.", "....+.", "length 4.0000, steps 4");
    }

    @Test
    void drawsOnlyThePathsSurroundingsOnALargeMap() throws IOException {
        run(".".repeat(500), "--from 100,0 --to 102,0");
        assertThat(out.toString().lines()).startsWith("tiles 96,0 to 106,0", "....A*B....");
    }

    @Test
    void printsTheLengthAndTheTilesAsJson() throws IOException {
        run("..\n..", "--from 0,0 --to 1,1 --json");
        JsonNode result = new ObjectMapper().readTree(out.toString());
        assertThat(result.get("lengths").get(0).asDouble()).isCloseTo(Math.sqrt(2), within(1e-12));
        assertThat(result.get("path").toString()).isEqualTo("[[0,0],[1,1]]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--from 0,0 --to 5,0 | not connected, except through closed doors. Try --rule opening-doors",
                "--from 0,0 --to 2,1 --rule swimming | the start is not passable by swimming (floor)",
                "--from 1,1 --to 0,0 | the start is not walkable (wall)",
                "--from 0,0 --to 2,1 | the goal is not walkable (water)",
                "--from 0,0 --to 5,0 --json | \"lengths\":[null]"
            })
    void saysWhyThereIsNoPath(String options, String answer) throws IOException {
        assertThat(run(MAP, options)).isZero();
        assertThat(out.toString()).contains(answer);
    }

    @ParameterizedTest
    @CsvSource({".+., opening-doors, 3", ".~., FLYING, 2", "~~~, swimming, 2", "..., walking, 2"})
    void followsTheRule(String map, String rule, int length) throws IOException {
        assertThat(run(map, "--from 0,0 --to 2,0 --rule", rule)).isZero();
        assertThat(out.toString().lines()).containsExactly("A*B", "length " + length + ".0000, steps 2");
    }

    @Test
    void answersEveryScenarioInOrder() throws IOException {
        String scenarios = Files.writeString(folder.resolve("a.scen"), """
                        version 1
                        0 a.map 6 3 0 0 3 0 3
                        0 a.map 6 3 0 0 5 0 5
                        0 a.map 6 3 5 1 5 1 0
                        """).toString();
        run(MAP, "--json --scen", scenarios);
        assertThat(out.toString()).isEqualToIgnoringWhitespace("{\"lengths\":[3.0,null,0.0]}");
        run(MAP, "--scen", scenarios);
        assertThat(out.toString()).contains("no path", "differs", "2 of 3 lengths match");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--from 0,0 | both --from and --to",
                "--from 0,0 --to 1,0 --scen a.scen | or --scen",
                "--from 0,0 --to 6,0 | Tile 6,0 is off the 6x3 map",
                "--from 0,0 --to 1,0 --rule digging | Choose from walking, opening-doors, flying, swimming",
                "--from 0x0 --to 1,0 | X,Y",
                "--scen missing.scen | missing.scen: no such file"
            })
    void refusesBadInputWithOneMessage(String options, String cause) throws IOException {
        assertThat(run(MAP, options)).isEqualTo(Commands.BAD_INPUT);
        assertThat(err.toString()).contains(cause).hasLineCount(1);
        assertThat(out.toString()).isEmpty();
    }

    private int run(String map, String options, String... more) throws IOException {
        Path file = Files.writeString(folder.resolve("a.map"), map);
        List<String> arguments = new ArrayList<>(List.of("map", "path", file.toString()));
        arguments.addAll(List.of(options.split(" ", -1)));
        arguments.addAll(List.of(more));
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments.toArray(String[]::new));
    }
}
