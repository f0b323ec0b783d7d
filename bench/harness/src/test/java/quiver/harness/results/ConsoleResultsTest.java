package quiver.harness.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;
import quiver.harness.report.GateReport;
import quiver.harness.report.Runs;

class ConsoleResultsTest {
    private static final String TABLE = """
            Benchmark                    (kind)  (size)   Mode  Cnt     Score    Error   Units
            Till.add                        N/A     N/A   avgt    5    80.000 ±  1.500   ns/op
            Till.add:gc.alloc.rate.norm     N/A     N/A   avgt    5    ≈ 10⁻⁴             B/op
            Till.pay                    by card      10  thrpt       1200.250            ops/s
            """;

    @TempDir
    Path folder;

    @Test
    void readsParamsSecondaryResultsAndMagnitudes() throws IOException {
        List<Result> results = read(TABLE).results();
        assertThat(results.get(0).score()).isEqualTo(new Score(80, 1.5, "ns/op"));
        assertThat(results.get(0).bytesPerOperation()).isEqualTo(1e-4);
        assertThat(results.get(1).id())
                .isEqualTo(new BenchmarkId("Till.pay", Mode.THROUGHPUT, Map.of("kind", "by card", "size", "10"), 1));
        assertThat(results.get(1).score()).isEqualTo(new Score(1200.25, Double.NaN, "ops/s"));
    }

    @Test
    void readsTheTableAsLogsAndPeopleKeepIt() throws IOException {
        for (String text : List.of(
                TABLE.replaceAll("(?m)^", "[INFO] ") + "[INFO] BUILD SUCCESS\n",
                TABLE.replaceAll("(?m)^", "2026-01-01T10:00:00.1Z \033[0m").replace("\n", "\r\n"),
                TABLE.replaceAll("(\\d)\\.(\\d)", "$1,$2").replace('±', '?'),
                TABLE.replaceAll(" {3,}", "  "),
                "Monday's run\n```\n" + TABLE.replace("\n", "\n\n") + "```\nBenchmark result is saved to a.txt\n")) {
            assertThat(read(text).results()).as(text).isEqualTo(read(TABLE).results());
        }
    }

    @Test
    void aWholeLogGivesFullNamesThreadsAndTheJvm() throws IOException {
        ResultFile log = read("""
                # VM version: JDK 17.0.1, OpenJDK 64-Bit Server VM, 17.0.1+12
                # Threads: 4 threads, will synchronize iterations
                # Benchmark: shop.Till.add
                """ + TABLE);
        assertThat(log.results().get(0).id())
                .isEqualTo(new BenchmarkId("shop.Till.add", Mode.AVERAGE_TIME, Map.of(), 4));
        assertThat(log.jvms()).containsExactly("OpenJDK 64-Bit Server VM 17.0.1");
    }

    @Test
    void shortNamesMatchTheFullOnesOfTheGatesJson() throws IOException {
        new GateReport(Runs.findings(Runs.judged("add", 20)), false).writeTo(folder);
        ResultFile gate = ResultFile.read(folder.resolve("gate.json"));
        for (String name : List.of("Till.add  ", "s.Till.add")) {
            assertThat(Advice.compare(read(TABLE.replace("Till.add  ", name).replaceAll(".*:gc.*\n", "")), gate)
                            .matches())
                    .extracting(Advice.Match::percentChange)
                    .containsExactly(50.0);
        }
    }

    @Test
    void aCutTableOrLogIsRefused() {
        assertThatThrownBy(() -> read(TABLE.substring(0, TABLE.indexOf(".250"))))
                .hasMessageContainingAll(":4:", "truncated");
        assertThatThrownBy(() -> read("# Benchmark: shop.Till.add\n")).hasMessageContaining("ends before its table");
    }

    private ResultFile read(String text) throws IOException {
        return ResultFile.read(Files.writeString(folder.resolve("log"), text));
    }
}
