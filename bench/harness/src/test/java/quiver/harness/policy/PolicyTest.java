package quiver.harness.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quiver.harness.report.Runs.id;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;
import quiver.harness.verdict.Tolerance;

class PolicyTest {
    private static final String SLOWER = """
            [[accept]]
            benchmark = "Till.add"
            time = "20%"
            bytes = 24
            reason = "Checks for overflow"
            """;

    @TempDir
    Path folder;

    @Test
    void theLastMatchingMarginWinsForTimeAndBytesApart() throws IOException {
        Policy policy = read("""
                [[margin]]
                benchmark = "shop.*"
                time = "10%"
                bytes = 0

                [[margin]]
                benchmark = "Till.add"
                params = { size = 1 }
                time = "2.5 %"
                """);
        BenchmarkId small = new BenchmarkId("shop.Till.add", Mode.THROUGHPUT, Map.of("size", "1"), 1);
        assertThat(policy.tolerance(small, 5)).isEqualTo(new Tolerance(2.5, 0, 0, 0));
        assertThat(policy.tolerance(id("add"), 5)).isEqualTo(new Tolerance(10, 0, 0, 0));
    }

    @Test
    void anAcceptanceCoversOnlyItsOwnChangeAndBenchmark() throws IOException {
        Policy first = read(SLOWER);
        assertThat(first.since(Policy.NONE).tolerance(id("add"), 5)).isEqualTo(new Tolerance(5, 5, 24, 20));
        assertThat(first.tolerance(id("addAll"), 5)).isEqualTo(Tolerance.of(5));
        Policy reformatted =
                read("\uFEFF# Notes\r\n" + SLOWER.replace("\n", "\r\n").replace("20%", "20.0 %"));
        assertThat(reformatted.since(first).tolerance(id("add"), 5)).isEqualTo(Tolerance.of(5));
        Policy again = read(SLOWER + SLOWER);
        assertThat(again.since(first).tolerance(id("add"), 5).acceptedPercent()).isEqualTo(20);
        assertThat(again.since(Policy.NONE).tolerance(id("add"), 5).acceptedPercent())
                .isEqualTo(44);
    }

    @ParameterizedTest
    @CsvSource({"overflow, overflows", "Till.add, Till.sum", "20%, 25%"})
    void anEditDoesNotReviveASpentAcceptance(String before, String after) throws IOException {
        Policy base = read(SLOWER);
        String edited = SLOWER.replace(before, after);

        assertThat(read(edited).since(base).acceptances()).isEmpty();
        assertThat(read(SLOWER + edited).since(base).acceptances()).hasSize(1);
        assertThat(read(edited.replace("Checks", "Looks").replace("24", "32"))
                        .since(base)
                        .acceptances())
                .hasSize(1);
    }

    @Test
    void renamesFollowEachOtherAndKeepTheirAcceptances() throws IOException {
        Policy policy = read(SLOWER + """
                [[accept]]
                benchmark = "Till"
                renamedTo = "Register"
                reason = "Clearer"
                [[accept]]
                benchmark = "Register.add"
                renamedTo = "Register.sum"
                reason = "Clearer"
                """);
        assertThat(policy.renamed(id("add")).name()).isEqualTo("shop.Register.sum");
        assertThat(policy.tolerance(id("add"), 5).acceptedPercent()).isEqualTo(20);
        assertThat(policy.renamesOnly().tolerance(id("add"), 5)).isEqualTo(Tolerance.of(5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "20%"      | 20           | :3: write time as a percentage
            "20%"      | "-5%"        | :3: write time as a percentage
            "20%"      | 20%          | :3:
            24         | -1           | :4: write bytes
            reason     | raeson       | :5: 'raeson' is not one of
            Checks for overflow | ' ' | needs reason
            Till.add   | Till.add$^   | :2: benchmark must be a name
            [[accept]] | [accept]     | double brackets
            """)
    void aMistakeIsRefusedByLine(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(SLOWER.replace(right, wrong))).hasMessageContaining(message);
    }

    private Policy read(String text) throws IOException {
        return PolicyFile.read(Files.writeString(folder.resolve("policy"), text), "policy");
    }
}
