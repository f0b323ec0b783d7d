package quiver.harness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import quiver.harness.fork.Turn;
import quiver.harness.gate.Failure;
import quiver.harness.gate.Findings;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;
import quiver.harness.report.GateRun;
import quiver.harness.verdict.Judge;
import quiver.harness.verdict.Judgement;
import quiver.harness.verdict.Pair;
import quiver.harness.verdict.Rules;
import quiver.harness.verdict.Run;

/** Verdicts come from scripted turns, since those of real forks depend on the machine. GateTest has the forks. */
class GateCommandTest {
    private static final BenchmarkId ID = new BenchmarkId("shop.Till.add", Mode.AVERAGE_TIME, Map.of(), 1);

    private final StringWriter printed = new StringWriter();
    private final StringWriter messages = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "100, 100, 0, false, unchanged, 0",
        "50, 50, 0, true, improved, 0",
        "120, 120, 0, false, regressed, 1",
        "100, 100, 24, true, regressed, 1",
        "70, 150, 0, false, inconclusive, 0",
        "70, 150, 0, true, inconclusive, 3"
    })
    void theExitStatusFollowsTheVerdict(
            int oddNanos, int evenNanos, int bytes, boolean strict, String verdict, int status) throws IOException {
        Iterator<Integer> nanos =
                Stream.iterate(oddNanos, last -> oddNanos + evenNanos - last).iterator();
        Judgement judgement = new Judge(Rules.DEFAULT, 1)
                .<RuntimeException>decide(ID, () -> new Pair(run(100, 0), run(nanos.next(), bytes)), soFar -> {});
        Findings findings =
                new Findings(Rules.DEFAULT, List.of(new Findings.Judged(ID, judgement, null)), List.of(), List.of());

        assertThat(conclude(findings, strict)).isEqualTo(status);
        JsonNode benchmark = new ObjectMapper().readTree(printed.toString()).at("/benchmarks/0");
        assertThat(benchmark.get("verdict").asText()).isEqualTo(verdict);
        assertThat(benchmark.fieldNames()).toIterable().contains("name", "params", "change", "low", "high", "pairs");
        assertThat(folder.toFile().list())
                .containsOnly(
                        "summary.md",
                        "junit.xml",
                        "gate.json",
                        "index.html",
                        "shard.json",
                        "bencher.json",
                        "github-action-benchmark.json");
    }

    @Test
    void aBenchmarkThatFailedIsAnErrorWithReports() {
        Failure hung = new Failure(ID, Failure.Kind.HUNG, "The base gave no answer", "");
        assertThatThrownBy(() -> conclude(new Findings(Rules.DEFAULT, List.of(), List.of(), List.of(hung)), true))
                .hasMessageContaining("shop.Till.add [avgt] hung");
        assertThat(folder.resolve("junit.xml")).content().contains("<error");
    }

    @Test
    void calibrationWithNoTimeOnlyReports() throws IOException {
        assertThat(execute("calibrate --time-limit 0 --json")).isZero();
        JsonNode rates = new ObjectMapper().readTree(printed.toString());
        assertThat(rates.get("trials").asInt()).isZero();
        assertThat(rates.get("planned").asInt()).isGreaterThanOrEqualTo(80);
    }

    @Test
    void calibrationRefusesOptionsThatItWouldIgnore() {
        assertRefused("--margin 2 calibrate", "measures the gate's defaults");
    }

    @Test
    void aBaseThatTheBuildWouldOverwriteIsRefused() throws IOException {
        Path jar = Files.writeString(folder.resolve("made.jar"), "the base");
        Files.writeString(folder.resolve("gate.properties"), "jar = made.jar");
        assertRefused("", "would overwrite", "--project", folder.toString(), "--base", jar.toString());
    }

    @Test
    void anOversizedSettingsFileIsRefused() throws IOException {
        Files.writeString(folder.resolve("gate.properties"), "biuld = make" + "\n".repeat(256 << 10));
        assertRefused("--base HEAD", "at most 256 KiB", "--project", folder.toString());
    }

    @Test
    void settingsWithABrokenEscapeAreRefusedByName() throws IOException {
        Files.writeString(folder.resolve("gate.properties"), "jar = c:\\users\\made.jar");
        assertRefused("--base HEAD", "gate.properties cannot be read", "--project", folder.toString());
    }

    @Test
    void settingsInUtf16AreRefusedByName() throws IOException {
        Files.write(folder.resolve("gate.properties"), new byte[] {(byte) 0xFF, (byte) 0xFE, 'j', 0});
        assertRefused("--base HEAD", "gate.properties cannot be read", "--project", folder.toString());
    }

    @Test
    void aMisspeltSettingIsRefused() throws IOException {
        Files.writeString(folder.resolve("gate.properties"), "biuld = make");
        assertRefused("--base HEAD", "'biuld'", "--project", folder.toString());
    }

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
    void refusesBadInputWithOneMessage(String options, String cause) {
        assertRefused(options, cause);
    }

    private void assertRefused(String options, String cause, String... paths) {
        assertThat(execute(options, paths)).isEqualTo(Commands.BAD_INPUT);
        assertThat(messages.toString()).contains(cause).hasLineCount(1);
        assertThat(printed.toString()).isEmpty();
    }

    private int execute(String options, String... paths) {
        String[] arguments = Stream.of(
                        ("gate " + options).strip().split(" ", -1), paths, new String[] {"--out", folder.toString()})
                .flatMap(Stream::of)
                .toArray(String[]::new);
        return Harness.commandLine()
                .setOut(new PrintWriter(printed))
                .setErr(new PrintWriter(messages))
                .execute(arguments);
    }

    private int conclude(Findings findings, boolean strict) throws IOException {
        GateCommand command = new GateCommand();
        new CommandLine(command)
                .setOut(new PrintWriter(printed))
                .setErr(new PrintWriter(new StringWriter()))
                .parseArgs("--json");
        return GateCommand.conclude(GateRun.of(findings, strict), folder, command.output);
    }

    private static Run run(int nanos, int bytes) {
        long operations = 100_000;
        return new Run(List.of(new Turn(nanos, operations, bytes * operations, operations)));
    }
}
