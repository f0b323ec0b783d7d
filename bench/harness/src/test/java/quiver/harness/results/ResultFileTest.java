package quiver.harness.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;

class ResultFileTest {
    private static final String JSON = """
            [{"benchmark": "a.Sort.quick", "mode": "thrpt", "threads": 2, "params": {"order": "up, down"},
              "primaryMetric": {"score": 1.5, "scoreError": "NaN", "scoreUnit": "ops/min", "rawData": [[]]},
              "secondaryMetrics": {"·gc.alloc.rate.norm": {"score": 24, "scoreError": "+INF", "scoreUnit": "B/op"}}}]""";
    private static final String HEADER =
            "\"Benchmark\",\"Mode\",\"Threads\",\"Samples\",\"Score\",\"Score Error (99.9%)\",\"Unit\",\"Param: order\"\r\n";
    private static final String CSV = HEADER + """
            "a.Sort.quick","thrpt",2,1,1.500000,NaN,"ops/min","up, down"\r
            "a.Sort.quick:·gc.alloc.rate.norm","thrpt",2,1,24.000000,Infinity,"B/op","up, down"\r
            """;
    private static final String SCSV = """
            "Benchmark";"Mode";"Threads";"Samples";"Score";"Score Error (99,9%)";"Unit";"Param: order";"Param: size"
            "a.Sort.quick";"thrpt";2;1;1,500000;NaN;"ops/min";"up, down";
            "a.Sort.quick:gc.alloc.rate.norm";"thrpt";2;1;24,000000;Infinity;"B/op";"up, down";
            """;
    private static final Result EXPECTED = new Result(
            new BenchmarkId("a.Sort.quick", Mode.THROUGHPUT, Map.of("order", "up, down"), 2),
            new Score(1.5, Double.NaN, "ops/min"),
            Map.of("gc.alloc.rate.norm", new Score(24, Double.POSITIVE_INFINITY, "B/op")));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {JSON, CSV, SCSV, "\uFEFF" + JSON, "\uFEFF" + CSV, "Monday\n\n" + SCSV + ";;;\n\n"})
    void everyFormatGivesTheSameResult(String text) throws IOException {
        assertThat(read(text).results()).containsExactly(EXPECTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "ISO-8859-1"})
    void readsFilesSavedOnWindows(String charset) throws IOException {
        Path file = Files.writeString(folder.resolve("r"), CSV, Charset.forName(charset));
        assertThat(ResultFile.read(file).results()).containsExactly(EXPECTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {JSON + JSON, CSV + CSV})
    void joinedFilesKeepTheirDuplicates(String text) throws IOException {
        assertThat(read(text).results()).containsExactly(EXPECTED, EXPECTED);
    }

    @Test
    void findsColumnsByName() throws IOException {
        assertThat(read("unit;score;threads;mode;benchmark\nns/op;2,5;1;avgt;a.B.c\n")
                        .results())
                .extracting(Result::nanosPerOperation)
                .containsExactly(2.5);
    }

    @Test
    void jsonCutAnywhereIsCalledTruncated() {
        for (int length = 1; length < JSON.length(); length++) {
            String cut = JSON.substring(0, length);
            assertThatThrownBy(() -> read(cut)).as(cut).hasMessageContaining("truncated");
        }
    }

    @Test
    void csvCutInsideARowIsCalledTruncated() {
        for (int length = HEADER.length() + 1; length < CSV.indexOf("\"up"); length++) {
            String cut = CSV.substring(0, length);
            assertThatThrownBy(() -> read(cut)).as(cut).hasMessageContainingAll(":2:", "truncated");
        }
    }

    @Test
    void aLastValueThatMayBeCutShortIsFlagged() throws IOException {
        assertThat(read(HEADER + "a.B.c,avgt,1,1,1,NaN,ns/op,10").warnings()).hasSize(1);
        assertThat(read(HEADER + "a.B.c,avgt,1,1,1,NaN,ns/op,10\n").warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | empty",
                "[] | no results",
                "{\"name\": 1} | not a JMH result file",
                "[1, 2] | not a JMH result file",
                "[null] | not a JMH result file",
                "[{\"benchmark\": \"a\", \"mode\": \"ss\"}] | no \"primaryMetric\"",
                "[INFO Building x | nor valid JSON",
                "name,age | -rf json"
            })
    void namesWhatIsWrongWithAForeignFile(String text, String cause) {
        assertThatThrownBy(() -> read(text))
                .hasMessageStartingWith(folder.toString())
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.B.c,fast,1,1,1,NaN,ns/op, | not a JMH mode",
                "a.B.c,avgt,1,1,1,NaN,ops/s, | not a unit of mode avgt",
                "a.B.c,avgt,0,1,1,NaN,ns/op, | thread count",
                "a.B.c,avgt,1,1,1f,NaN,ns/op, | not a plain number",
                "a.B.c,avgt,1,1,\"1,234\",NaN,ns/op, | a decimal or a grouped number",
                "a.B.c,avgt,1,1,1,5,NaN,ns/op,7 | 9 of 8 columns",
                "a.B.c:p0.50,avgt,1,1,1,NaN,ns/op, | has no row of a.B.c"
            })
    void namesTheLineOfABadRow(String row, String cause) {
        assertThatThrownBy(() -> read(HEADER + row + "\n")).hasMessageContainingAll(":2: ", cause);
    }

    private ResultFile read(String text) throws IOException {
        return ResultFile.read(Files.writeString(folder.resolve("results"), text));
    }
}
