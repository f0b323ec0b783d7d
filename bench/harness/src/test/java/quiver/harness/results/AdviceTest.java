package quiver.harness.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;

class AdviceTest {
    @ParameterizedTest
    @CsvSource({
        "thrpt, 100, ops/s, 50, ops/s, 100",
        "thrpt, 60, ops/min, 0.002, ops/ms, -50",
        "avgt, 1, us/op, 1100, ns/op, 10",
        "sample, 2, ms/op, 1, ms/op, -50",
        "ss, 1, min/op, 90, s/op, 50"
    })
    void aPositiveChangeIsSlowerInEveryModeAndUnit(
            String mode, double before, String beforeUnit, double after, String afterUnit, double change) {
        BenchmarkId id = new BenchmarkId("a.B.c", Mode.of(mode), Map.of(), 1);
        Advice advice = Advice.compare(
                file(new Result(id, new Score(before, 0, beforeUnit), Map.of())),
                file(new Result(id, new Score(after, 0, afterUnit), Map.of())));
        assertThat(advice.matches().get(0).percentChange()).isCloseTo(change, within(1e-9));
        assertThat(ResultSheets.of(advice).toText()).contains("Advice only");
    }

    @Test
    void otherThreadsMakeAnotherBenchmark() {
        Advice advice = Advice.compare(file(result(1, 5)), file(result(2, 5)));
        assertThat(advice.onlyBefore()).containsExactly(result(1, 5));
        assertThat(advice.onlyAfter()).containsExactly(result(2, 5));
        assertThat(ResultSheets.of(advice).toText()).contains("gone", "new", "no benchmark in common");
    }

    @Test
    void duplicatesAreMatchedInOrder() {
        Advice advice = Advice.compare(file(result(1, 1), result(1, 4)), file(result(1, 2), result(1, 2)));
        assertThat(advice.matches()).extracting(Advice.Match::percentChange).containsExactly(100.0, -50.0);
        assertThat(advice.notes()).anyMatch(note -> note.contains("more than once"));
    }

    @Test
    void anotherJvmIsPointedOut() {
        List<Result> results = List.of(result(1, 1));
        Advice advice = Advice.compare(
                new ResultFile(results, Set.of("17"), List.of()), new ResultFile(results, Set.of("25"), List.of()));
        assertThat(advice.notes()).anyMatch(note -> note.contains("different JVMs"));
    }

    private static Result result(int threads, double nanos) {
        return new Result(
                new BenchmarkId("a.B.c", Mode.AVERAGE_TIME, Map.of(), threads), new Score(nanos, 0, "ns/op"), Map.of());
    }

    private static ResultFile file(Result... results) {
        return new ResultFile(List.of(results), Set.of(), List.of());
    }
}
