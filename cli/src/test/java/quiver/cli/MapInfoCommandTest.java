package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    private Execution info(String options, String map) throws IOException {
        return Execution.of(
                "map info" + options,
                Files.writeString(folder.resolve("a.map"), map).toString());
    }
}
