package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import quiver.harness.command.Commands;

/** What a command printed, and how it ended. */
record Execution(int status, String out, String err) {
    static Execution of(String words, String... more) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] arguments =
                Stream.concat(Stream.of(words.split(" ", -1)), Stream.of(more)).toArray(String[]::new);
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Execution(status, out.toString(), err.toString());
    }

    /** Only a fresh JVM has classes still to load, methods still to compile, and a heap to itself. */
    static Execution inFreshJvm(Path scratch, List<String> flags, Class<?> main, String... arguments)
            throws IOException, InterruptedException {
        int status = start(scratch, flags, main, arguments).waitFor();
        return new Execution(
                status, Files.readString(scratch.resolve("out")), Files.readString(scratch.resolve("err")));
    }

    /** The JVM prints into the files "out" and "err". */
    static Process start(Path scratch, List<String> flags, Class<?> main, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-DoEscapeAnalysis",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(flags);
        command.add(main.getName());
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .redirectOutput(scratch.resolve("out").toFile())
                .redirectError(scratch.resolve("err").toFile())
                .start();
    }

    JsonNode json() throws IOException {
        assertThat(status).as(err).isZero();
        return new ObjectMapper().readTree(out);
    }

    void assertRefused(String cause) {
        assertThat(status).isEqualTo(Commands.BAD_INPUT);
        assertThat(err).contains(cause).hasLineCount(1);
        assertThat(out).isEmpty();
    }
}
