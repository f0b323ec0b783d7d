package quiver.harness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static quiver.harness.report.Runs.commit;
import static quiver.harness.report.Runs.judged;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Shard;
import quiver.harness.git.Commit;
import quiver.harness.report.GateReport;
import quiver.harness.report.Runs;

class HistoryCommandTest {
    private final Random names = new Random(1);

    @TempDir
    Path folder;

    @Test
    void chainsSmallStepsThroughAChangeOfMachineAndARename() throws IOException {
        for (int i = 1; i <= 20; i++) {
            Findings.Judged benchmark = new Findings.Judged(
                    Runs.id(i < 8 ? "add" : "sum"),
                    Runs.judgement(i > 5 && i <= 15 ? 2 : 0),
                    null,
                    Runs.id(i <= 8 ? "add" : "sum"));
            store(commit(i - 1), commit(i), i < 12 ? "old" : "new", benchmark);
        }
        Execution history = history("--limit", "10");
        JsonNode only = history.json().at("/benchmarks/0");

        assertThat(history.status()).isEqualTo(1);
        assertThat(history.json().get("benchmarks")).hasSize(1);
        assertThat(only.get("name").asText()).isEqualTo("shop.Till.sum");
        assertThat(only.get("change").asDouble()).isCloseTo(21.9, within(0.01));
        assertThat(only.get("changePoints")).hasSize(10);
        assertThat(only.at("/drifts/0/from").asText()).isEqualTo("c5");
        assertThat(only.at("/drifts/0/to").asText()).isEqualTo("c15");
        assertThat(folder.resolve("page/index.html"))
                .content()
                .contains("class=\"machine\"", "&lt;b&gt;Change 6")
                .doesNotContain("<b>");
    }

    @Test
    void followsSeveralRenamesSinceOneBase() throws IOException {
        List<String> methods = List.of("add", "sum", "total", "tally");
        for (int i = 0; i < methods.size(); i++) {
            Findings.Judged benchmark =
                    new Findings.Judged(Runs.id(methods.get(i)), Runs.judgement(0), null, Runs.id("add"));
            store(commit(0), commit(i + 1), "", benchmark);
        }

        JsonNode benchmarks = history().json().get("benchmarks");

        assertThat(benchmarks).hasSize(1);
        assertThat(benchmarks.at("/0/formerNames")).hasSize(3);
    }

    @Test
    void aFixedBaseGivesLevelsAndNotSteps() throws IOException {
        for (int i = 1; i <= 12; i++) {
            store(commit(0), commit(i), "", judged("add", i >= 7 ? 3 : 0));
        }
        JsonNode only = history().json().at("/benchmarks/0");
        assertThat(only.get("change").asDouble()).isCloseTo(3, within(0.01));
        assertThat(only.get("changePoints").findValuesAsText("commit")).containsExactly("c7");
    }

    @Test
    void bridgesAGapAndLeavesOutASideBranch() throws IOException {
        for (int i : new int[] {1, 2, 3, 7, 8}) {
            store(commit(i - 1), commit(i), "", judged("add", i == 2 || i == 8 ? 10 : 0));
        }
        store(commit(1), new Commit("side", commit(30).date(), "", false, List.of("c1")), "", judged("add", 50));
        JsonNode history = history().json();
        assertThat(history.at("/benchmarks/0/change").asDouble()).isCloseTo(21, within(0.01));
        assertThat(history.at("/benchmarks/0/changePoints").findValuesAsText("commit"))
                .containsExactly("c2", "c8");
        assertThat(history.at("/notes/0").asText()).contains("1 report of a side branch");
    }

    @Test
    void repeatedRunsAreAveragedAndCopiesCountOnce() throws IOException {
        for (double change : new double[] {10, 10, 10, 12}) {
            store(commit(0), commit(1), "", judged("add", change));
        }
        assertThat(history().json().at("/benchmarks/0/change").asDouble()).isCloseTo(11, within(0.05));
    }

    @Test
    void saysWhyThereIsNothingToShow() throws IOException {
        history().assertRefused("no gate.json");
        new GateReport(Runs.findings(judged("add", 1)), false).writeTo(folder.resolve("jars"));
        history().assertRefused("--base-commit");
        Files.writeString(folder.resolve("gate.json"), "{\"outcome\": \"passed\", \"benchmarks\": [{");
        history().assertRefused("gate.json:1");
    }

    private void store(Commit base, Commit candidate, String machine, Findings.Judged benchmark) throws IOException {
        new GateReport(Runs.run(base, candidate, machine, Shard.WHOLE, Runs.findings(benchmark)))
                .writeTo(folder.resolve("run" + names.nextInt()));
    }

    private Execution history(String... options) {
        return Execution.of(Stream.concat(
                        Stream.of("history", folder, "--json", "--out", folder.resolve("page")), Stream.of(options))
                .toArray());
    }
}
