package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.render.atlas.Image;

class MapCrowdCommandTest {
    private static final String SMALL = "map crowd --size 32x28 --warmup 0 --frames 360 --json ";

    @TempDir
    Path folder;

    record Line(List<List<Integer>> at, List<List<Integer>> goals) {}

    @ParameterizedTest
    @ValueSource(strings = {"--moves 4", "--moves 8 --trip 5"})
    void aWalkerAloneMakesAProgressOfOne(String options) throws IOException {
        JsonNode report = Execution.of(SMALL + "--walkers 1 " + options).json();
        assertThat(report.get("progress").asDouble()).isEqualTo(1);
        assertThat(report.get("steps").asInt()).isEqualTo(30);
        assertThat(report.get("longestWait").asInt()).isZero();
        assertThat(report.get("arrivals").asInt()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--warmup 0 --frames 23", "--warmup 11 --frames 13"})
    void progressCountsOnlyWholeSteps(String options) throws IOException {
        JsonNode report = Execution.of("map crowd --size 32x28 --walkers 1 --json " + options)
                .json();
        assertThat(report.get("steps").asInt()).isOne();
        assertThat(report.get("progress").asDouble()).isEqualTo(1);
    }

    @Test
    void theTraceShowsOneStepALineWithNoOverlapAndNoSwap() throws IOException {
        Path trace = folder.resolve("trace");
        Execution.of(SMALL + "--walkers 80 --moves 4 --no-swaps --trace", trace.toString())
                .json();
        List<Line> lines = new ObjectMapper()
                .readerFor(Line.class)
                .<Line>readValues(trace.toFile())
                .readAll();
        assertThat(Files.readAllLines(trace)).hasSize(31);
        for (int step = 1; step < lines.size(); step++) {
            List<List<Integer>> before = lines.get(step - 1).at;
            List<List<Integer>> after = lines.get(step).at;
            assertThat(new HashSet<>(after)).hasSize(80);
            for (int walker = 0; walker < 80; walker++) {
                List<Integer> from = before.get(walker);
                List<Integer> to = after.get(walker);
                assertThat(Math.abs(from.get(0) - to.get(0)) + Math.abs(from.get(1) - to.get(1)))
                        .isLessThan(2);
                assertThat(lines.get(step).goals.get(walker)).isNotEqualTo(to);
                int followed = before.indexOf(to);
                assertThat(followed >= 0
                                && followed != walker
                                && after.get(followed).equals(from))
                        .isFalse();
            }
        }
    }

    @Test
    void theSeedDecidesTheResultAndThreadsDoNot() throws IOException {
        String busy = SMALL + "--mud 20 --changes 2 ";
        assertThat(Execution.of(busy + "--threads 2").json().get("stateHash"))
                .isEqualTo(Execution.of(busy + "--threads 1").json().get("stateHash"))
                .isNotEqualTo(Execution.of(busy + "--seed 2").json().get("stateHash"));
    }

    @Test
    void framesMakeNoGarbage() throws IOException, InterruptedException {
        String[] arguments = "map crowd --size 56x56 --mud 20 --changes 1 --no-swaps --warmup 300 --frames 300 --json"
                .split(" ", -1);
        JsonNode report =
                Execution.inFreshJvm(folder, List.of(), Main.class, arguments).json();
        assertThat(report.get("arrivals").asInt()).isPositive();
        assertThat(report.get("allocatedBytes").asLong()).isZero();
    }

    @Test
    void thePictureIsRedWhereWalkersQueue() throws IOException {
        Path map = Files.writeString(
                folder.resolve("rooms.txt"),
                "......#......\n".repeat(3) + ".............\n" + "......#......\n".repeat(3));
        Path picture = folder.resolve("jams.png");
        Execution.of(
                        "map crowd --walkers 40 --no-swaps --moves 4 --warmup 120 --json",
                        map.toString(),
                        "--png",
                        picture.toString())
                .json();
        Image image = Image.read(picture);
        int scale = image.width() / 13;
        int byDoor = image.get(5 * scale, 2 * scale);
        assertThat(byDoor >> 16 & 0xFF).isGreaterThan(2 * (byDoor & 0xFF));
    }

    @ParameterizedTest
    @CsvSource({
        "--walkers 5, either a map file or --size",
        "--size 32x32 --walkers 5000, --walkers must be from 1 to",
        "--size 32x32 --moves 6, 4 or 8",
        "--size 32x32 --mud 101, from 0 to 100",
        "--size 32x32 --trip 0, --trip must be 1 or more",
        "--size 32x32 --changes -1, --changes must be",
        "--size 32x32 --threads 0, threads"
    })
    void badOptionsAreRefused(String options, String cause) {
        Execution.of("map crowd " + options).assertRefused(cause);
    }
}
