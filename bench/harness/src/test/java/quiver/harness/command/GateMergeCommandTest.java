package quiver.harness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.harness.report.Runs.commit;
import static quiver.harness.report.Runs.judged;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Shard;
import quiver.harness.report.GateReport;
import quiver.harness.report.Runs;
import quiver.harness.stacks.Explanation;
import quiver.harness.stacks.Stacks;

class GateMergeCommandTest {
    @TempDir
    Path folder;

    @Test
    void joinsShardsWithTheirEvidence() throws IOException {
        store("a", 1, "1/2", judged("add", 0));
        Explanation why = new Explanation(Stacks.Resource.TIME, 9, List.of(), "flames");
        store("b", 1, "2/2", new Findings.Judged(Runs.id("pay"), Runs.judgement(20), why));
        Execution merge = merge();
        assertThat(merge.status()).isEqualTo(1);
        assertThat(merge.json().get("benchmarks"))
                .extracting(it -> it.get("verdict").asText())
                .containsExactly("unchanged", "regressed");
        assertThat(merge.json().at("/commit/id").asText()).isEqualTo("c1");
        assertThat(merge.json().get("machine").asText()).isEqualTo("a; b");
        assertThat(folder.resolve("all/index.html")).content().contains("flames");
        assertThat(merge()).isEqualTo(merge);
    }

    @Test
    void aMissingShardFailsInEveryFormat() throws IOException {
        store("a", 1, "1/3", judged("add", 0));
        store("c", 1, "3/3", judged("pay", 0));
        Execution merge = merge();
        merge.assertRefused("shard 2/3");
        assertThat(merge.json().get("outcome").asText()).isEqualTo("broken");
        assertThat(folder.resolve("all/summary.md")).content().startsWith("### Gate failed: 1 shard missing");
        assertThat(folder.resolve("all/junit.xml")).content().contains("errors=\"1\"");
    }

    @Test
    void refusesWhatIsNotOneRun() throws IOException {
        merge().assertRefused("no shard.json");
        store("a", 1, "1/2", judged("add", 0));
        store("b", 2, "2/2", judged("pay", 0));
        merge().assertRefused("different commits");
        store("b", 1, "2/2", judged("add", 0));
        merge().assertRefused("both ran shop.Till.add");
        store("b", 1, "1/2", judged("add", 0));
        merge().assertRefused("both shard 1/2");
        Files.writeString(folder.resolve("b/shard.json"), "{}");
        merge().assertRefused("not a whole shard.json");
        Execution.of("gate", "merge", folder, "--out", folder.resolve("a")).assertRefused("a shard's own report");
    }

    @Test
    void exportsTheJoinedFigures() throws IOException {
        store("a", 1, "1/1", judged("add", 4));
        assertThat(merge().status()).isZero();
        JsonNode bencher = read("bencher.json").get("shop.Till.add [avgt]");
        assertThat(bencher.at("/latency/value").asDouble()).isEqualTo(104);
        assertThat(bencher.at("/time-ratio/upper_value").asDouble()).isEqualTo(1.05);
        assertThat(read("github-action-benchmark.json"))
                .extracting(it -> it.get("name").asText() + " "
                        + it.get("value").asDouble() + " " + it.get("unit").asText())
                .containsExactly("shop.Till.add [avgt] 104.0 ns/op", "shop.Till.add [avgt] allocation 0.0 B/op");
        assertThat(read("github-action-benchmark.json").findValuesAsText("extra"))
                .containsExactly("+4.0% (+3.0% to +5.0%) against the base", "The base has 0 B/op");
    }

    private JsonNode read(String name) throws IOException {
        return new ObjectMapper().readTree(folder.resolve("all").resolve(name).toFile());
    }

    private void store(String machine, int commit, String shard, Findings.Judged benchmark) throws IOException {
        new GateReport(Runs.run(commit(0), commit(commit), machine, Shard.parse(shard), Runs.findings(benchmark)))
                .writeTo(folder.resolve(machine));
    }

    private Execution merge() {
        return Execution.of("gate", "merge", folder, "--json", "--out", folder.resolve("all"));
    }
}
