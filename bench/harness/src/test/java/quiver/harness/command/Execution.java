package quiver.harness.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import picocli.CommandLine;

/** What one command printed and returned. */
record Execution(int status, String out, String err) {
    static Execution of(Object... arguments) {
        return of(Harness.commandLine(), arguments);
    }

    static Execution of(CommandLine command, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = command.setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Execution(status, out.toString(), err.toString());
    }

    JsonNode json() throws IOException {
        assertThat(out).as(err).isNotEmpty();
        return new ObjectMapper().readTree(out);
    }

    void assertRefused(String... words) {
        assertThat(status).as(err).isEqualTo(Commands.BAD_INPUT);
        assertThat(err).contains(words);
    }
}
