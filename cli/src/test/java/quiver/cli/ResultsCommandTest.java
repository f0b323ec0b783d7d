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
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.harness.command.Commands;
import quiver.testing.Corpus;

class ResultsCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Tag(Corpus.TAG)
    @Test
    void findsEveryPrimaryResultInRealFiles() throws IOException {
        List<String> sources = Files.readAllLines(Corpus.file("jmh/SOURCES.tsv"));
        assertThat(sources).hasSizeGreaterThan(1);
        for (String source : sources.subList(1, sources.size())) {
            String[] fields = source.split("\t", -1);
            String file = Corpus.file("jmh/" + fields[0]).toString();
            assertThat(run("results", file, "--json")).as(err.toString()).isZero();
            JsonNode results = new ObjectMapper().readTree(out.toString()).get("results");
            assertThat(results).as(file).hasSize(Integer.parseInt(fields[fields.length - 1]));
            assertThat(results).allMatch(result -> result.get("score").asDouble() > 0);
        }
    }

    @Tag(Corpus.TAG)
    @Test
    void twoNightsOfOneCommitGiveAdviceAndNoVerdict() {
        String first = Corpus.file("jmh/prometheus-aa-1.json").toString();
        String second = Corpus.file("jmh/prometheus-aa-2.json").toString();
        assertThat(run("results", first, second)).isZero();
        assertThat(out.toString()).contains("Advice only").doesNotContainIgnoringCase("regress");
    }

    @Test
    void aForeignFileGetsOneMessage(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("pom.xml"), "<project/>");
        assertThat(run("results", file.toString())).isEqualTo(Commands.BAD_INPUT);
        assertThat(err.toString()).contains("pom.xml: not a JMH result file").hasLineCount(1);
        assertThat(out.toString()).isEmpty();
    }

    private int run(String... arguments) {
        out.getBuffer().setLength(0);
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
    }
}
