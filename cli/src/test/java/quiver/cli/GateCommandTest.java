package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateCommandTest {
    @ParameterizedTest
    @CsvSource({
        "--base a.jar --candidate b.jar, a.jar: no such file",
        "--base a.jar --margin 0, margin must be above 0",
        "--base a.jar --margin NaN, margin must be above 0",
        "--base a.jar --shard 0/2, from 1 to N",
        "--base a.jar --max-pairs 1, at least 3 pairs",
        "--base a.jar -p size, NAME=A",
        "--base HEAD --project nowhere, nowhere: no such folder",
        "--candidate b.jar, --base"
    })
    void refusesBadInputWithOneMessage(String options, String cause, @TempDir Path folder) {
        StringWriter messages = new StringWriter();
        String[] arguments = Stream.concat(Stream.of("gate", "--out", folder.toString()), Stream.of(options.split(" ")))
                .toArray(String[]::new);
        assertThat(Main.commandLine().setErr(new PrintWriter(messages)).execute(arguments))
                .isEqualTo(Main.BAD_INPUT);
        assertThat(messages.toString()).contains(cause).hasLineCount(1);
    }
}
