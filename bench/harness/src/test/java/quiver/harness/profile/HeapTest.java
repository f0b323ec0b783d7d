package quiver.harness.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapTest {
    @Test
    void aCollectionWhileTheRecorderStartsIsNotTheGames() {
        Scene scene = new Scene();
        for (long id = 1; id <= 3; id++) {
            scene.events.collections.add(new Events.Collection(id, "G1New", new Span(10 * id, 10 * id + 1), 0, 0));
        }
        assertThat(scene.profile().heap.collections).hasSize(3);
        scene.events.heapChecks.add(new Span(19, 22));
        assertThat(scene.profile().heap.collections)
                .extracting(Events.Collection::id)
                .containsExactly(3L);
    }

    @ParameterizedTest
    @CsvSource({
        "'50 50 50 50 50 50 50 50', FLAT",
        "'50 90 50 90 50 50 90 50', FLAT",
        "'50 51 52 53 54 55 56 57', LEAK",
        "'50 50 52 52 52 52 55 55', LEAK",
        "'50 50 50 50 80 80 80 80', STEPPED",
        "'80 70 60 50', FLAT",
        "'50 60 70', UNKNOWN"
    })
    void onlyGrowthThatGoesOnIsALeak(String mebibytes, Heap.Verdict verdict) {
        List<Long> bytes = Stream.of(mebibytes.split(" ", -1))
                .map(size -> Long.parseLong(size) << 20)
                .toList();
        assertThat(Heap.judge(bytes, true)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "ZGC Major, '40 40 42 42 42', '5 15 25 35', LEAK",
        "Z, '40 40 40 40 42', '5 15 25 35', LEAK",
        "Z, '40 40 42 42 42', '21 22 23 24', STEPPED",
        "Z, '40 40 40 40 40', '5 15 25 35', FLAT",
        "G1Full, '40 40 42 42 42', '5 15 25 35', STEPPED"
    })
    void whereTheHeapIsCountedInPagesAStepIsALeakIfObjectsWereKeptAllAlong(
            String collector, String mebibytes, String keptAtMillis, Heap.Verdict verdict) {
        Scene scene = new Scene();
        long id = 0;
        for (String size : mebibytes.split(" ", -1)) {
            long start = ++id * 10 * Scene.MILLI;
            scene.events.collections.add(new Events.Collection(id, collector, new Span(start, start + 1), 0, 0));
            scene.events.heapAfterCollection.put(id, Long.parseLong(size) << 20);
        }
        for (String millis : keptAtMillis.split(" ", -1)) {
            Sample made = Scene.sample(Scene.GAME, Long.parseLong(millis), "a.Hoard.add");
            scene.events.survivors.add(new Events.Allocated(made, "[B", 1));
        }
        scene.events.heapChecks.add(new Span(0, 100 * Scene.MILLI));
        assertThat(scene.profile().heap.verdict).isEqualTo(verdict);
    }
}
