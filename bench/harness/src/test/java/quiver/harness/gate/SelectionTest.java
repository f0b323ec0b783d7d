package quiver.harness.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;

class SelectionTest {
    private static final Set<BenchmarkId> IDS = IntStream.range(0, 7)
            .mapToObj(size -> new BenchmarkId("a.B.c", Mode.THROUGHPUT, Map.of("size", "" + size), 1))
            .collect(Collectors.toSet());

    @Test
    void shardsCoverTheSuiteOnceAndEvenly() {
        List<BenchmarkId> suite = Selection.ALL.suite(IDS, IDS, id -> id);
        List<List<BenchmarkId>> shards = Stream.of("1/3", "2/3", "3/3")
                .map(shard -> Shard.parse(shard).of(suite))
                .toList();
        assertThat(shards).extracting(List::size).containsExactly(3, 2, 2);
        assertThat(shards.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(IDS);
    }

    @ParameterizedTest
    @CsvSource({"0/2, from 1 to N", "3/2, from 1 to N", "2, I/N", "8/9, is empty"})
    void aShardWithNothingToRunIsRefused(String shard, String cause) {
        assertThatThrownBy(() -> Shard.parse(shard).of(List.copyOf(IDS))).hasMessageContaining(cause);
    }

    @Test
    void anEmptySelectionIsRefused() {
        Selection none = new Selection(List.of(Pattern.compile("typo")), List.of(), Map.of(), Shard.WHOLE);
        assertThatThrownBy(() -> none.suite(IDS, IDS, id -> id)).hasMessageContaining("No benchmark matches");
    }

    @Test
    void aParamThatNothingHasIsRefused() {
        Selection typo = new Selection(List.of(), List.of(), Map.of("sise", List.of("1")), Shard.WHOLE);
        assertThatThrownBy(() -> typo.suite(IDS, IDS, id -> id)).hasMessageContaining("'sise'");
    }
}
