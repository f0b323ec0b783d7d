package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.hunt.GameStart;

class RunCommandTest {
    private static final String SMALL = "run --creatures 200 --warmup 200 --frames 300";

    @TempDir
    Path folder;

    @Test
    void printsEveryFieldThatScriptsDependOn() throws IOException {
        JsonNode run = Execution.of(SMALL + " --json").json();
        assertThat(run.get("frames").asInt()).isEqualTo(300);
        assertThat(run.get("creatures").asInt()).isEqualTo(200);
        assertThat(run.get("stateHash").asText()).matches("[0-9a-f]{16}");
        assertThat(run.get("frameMicros").fieldNames()).toIterable().contains("p50", "p99", "max");
        assertThat(run.get("systems").get(0).fieldNames())
                .toIterable()
                .contains("name", "meanMicros", "p99Micros", "allocatedBytes");
        assertThat(run.get("counters").fieldNames())
                .toIterable()
                .containsExactly(
                        "moves",
                        "views",
                        "arrowsFired",
                        "arrowsBroken",
                        "arrowsDropped",
                        "arrowsPickedUp",
                        "deaths",
                        "actionsFired");
        assertThat(run.get("counters")).allMatch(count -> count.asLong() > 0);
    }

    @Test
    void aSavedGameKeepsItsSightRadiusForCreaturesBornLater() throws IOException {
        String game = "run --json --creatures 200 --warmup 0 ";
        Path save = folder.resolve("far.sav");
        Execution.of(game + "--sight 12 --frames 100 --save " + save);
        JsonNode far = Execution.of(game + "--sight 12 --frames 400").json().get("stateHash");

        assertThat(Execution.of(game + "--frames 400").json().get("stateHash")).isNotEqualTo(far);
        assertThat(Execution.of("run --json --warmup 0 --frames 300 --load " + save)
                        .json()
                        .get("stateHash"))
                .isEqualTo(far);
        assertThat(Execution.of("run --sight=-1").err()).contains("--sight must be 0 or more");
    }

    @Test
    void printsARowForEachSystem() {
        assertThat(Execution.of(SMALL).out())
                .containsSubsequence(
                        "200 creatures", "mean us", "Walking", "SightSystem", "frame", "100.0%", "state hash");
    }

    @Test
    void theHashFollowsTheSeedAndNotWhereTheWarmUpEnds() throws IOException {
        assertThat(hash("--seed 5 --warmup 0 --frames 90"))
                .isEqualTo(hash("--seed 5 --warmup 30 --frames 60"))
                .isNotEqualTo(hash("--seed 6 --warmup 0 --frames 90"));
    }

    @Test
    void aLoadedGameGoesOnAsIfItHadNeverStopped() throws IOException {
        String file = folder.resolve("game.sav").toString();
        Execution.of("run --json --creatures 200 --warmup 0 --frames 77 --save", file)
                .json();
        assertThat(Execution.of("run --json --warmup 0 --frames 200 --load", file)
                        .json()
                        .get("stateHash"))
                .isEqualTo(Execution.of("run --json --creatures 200 --warmup 0 --frames 277")
                        .json()
                        .get("stateHash"));
    }

    @Test
    void waterOnTheHerosRightIsRecordedOnTheRight() throws IOException {
        String map =
                Files.writeString(folder.resolve("a.map"), "@.....~~\n......~~").toString();
        Path wav = folder.resolve("mix.wav");
        Execution.of("run --json --creatures 0 --warmup 0 --frames 60 --map", map, "--wav", wav.toString())
                .json();
        ShortBuffer samples = ByteBuffer.wrap(Files.readAllBytes(wav))
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(44)
                .asShortBuffer();
        long[] levels = new long[2];
        IntStream.range(0, samples.limit()).forEach(i -> levels[i % 2] += Math.abs(samples.get(i)));
        assertThat(samples.limit()).isEqualTo(2 * 48_000);
        assertThat(levels[1]).isGreaterThan(2 * levels[0]);
    }

    @Test
    void threadsEndInTheSameStateAndNoneIsRefused() throws IOException {
        String crowd = "run --json --creatures 30000 --warmup 0 --frames 60 --threads ";
        JsonNode shared = Execution.of(crowd + 3).json();
        assertThat(shared.get("threads").asInt()).isEqualTo(3);
        assertThat(shared.get("stateHash"))
                .isEqualTo(Execution.of(crowd + 1).json().get("stateHash"));
        assertThat(Execution.of(crowd + 0).err()).contains("threads must be from 1 to 256");
    }

    @Test
    void aSavedGameAndAReplayOfTheFirstFormatStillOpen() throws IOException {
        JsonNode loaded = Execution.of("run --json --warmup 0 --frames 60 --load src/test/resources/hunt-1.sav")
                .json();
        assertThat(loaded.get("creatures").asInt()).isEqualTo(5);
        assertThat(GameStart.saved(Path.of("src/test/resources/hunt-1.sav"))
                        .start(depth -> List.of())
                        .depth())
                .isEqualTo(1);

        // These are the counters that the first release printed for it.
        JsonNode counters = Execution.of("run --json --replay src/test/resources/replay-1.json")
                .json()
                .get("counters");
        assertThat(Stream.of("moves", "arrowsFired", "arrowsPickedUp", "actionsFired")
                        .map(name -> counters.get(name).asInt()))
                .containsExactly(222, 2, 2, 582);
    }

    /** If this fails after a release, so do its users' replays: raise {@link Replay#VERSION}, and keep the file. */
    @Test
    void aReplayOfTheSecondVersionEndsInTheStateThatItRecords() throws IOException {
        Path file = Path.of("src/test/resources/replay-2.json");
        assertThat(Execution.of("run --json --replay", file.toString())
                        .json()
                        .get("stateHash")
                        .asText())
                .isEqualTo(Replay.read(file).stateHash());
    }

    @Test
    void runsAMapWithRoomForTheHeroAlone() throws IOException {
        String map = Files.writeString(folder.resolve("a.map"), "###\n#@#\n###").toString();
        assertThat(Execution.of("run --json --creatures 0 --map", map)
                        .json()
                        .get("width")
                        .asInt())
                .isEqualTo(3);
        Execution.of("run --creatures 1 --map", map).assertRefused("at most 0 creatures");
    }

    @Test
    void aBrokenBudgetExitsWithOneAndNamesTheSystemTheLimitAndTheFigure() throws IOException {
        Execution run = Execution.of(SMALL + " --json --budget", budget("systems.Walking.sharePercent = 0.001"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).containsPattern("Walking: sharePercent is [0-9.]+, over the limit of 0.001 ");
        assertThat(run.out()).contains("\"held\":false", "\"subject\":\"Walking\"");
    }

    @Test
    void aBudgetThatHoldsSaysSo() throws IOException {
        Execution run = Execution.of(SMALL + " --budget", budget("eachSystem.sharePercent = 100"));
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("a.toml held.");
    }

    @Test
    void anUnknownSystemInABudgetIsRefusedBeforeTheRun() throws IOException {
        Execution.of("run --creatures 10 --warmup 2000000000 --budget", budget("systems.Sight.maxMillis = 1"))
                .assertRefused("Did you mean SightSystem?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"allocation", "60hz", "release"})
    void theReferenceGameBreaksNoShippedLimitButOnTime(String name) throws IOException, InterruptedException {
        String words = "run --creatures 200 --json --budget ../profiles/" + name + ".toml";
        Execution run = Execution.inFreshJvm(folder, List.of(), Main.class, words.split(" ", -1));
        JsonNode breaches =
                new ObjectMapper().readTree(run.out()).required("budget").required("breaches");
        assertThat(breaches).allMatch(breach -> breach.required("key").asText().endsWith("Millis"));
    }

    @Test
    void aReplayInWhichTheHeroFirstActsAfterTheWarmUpAllocatesNothing() throws IOException, InterruptedException {
        Path replay = Files.writeString(folder.resolve("session.json"), """
            {"quiverReplay": 1, "steps": 1500, "stateHash": "",
             "world": {"load": null, "map": null, "kind": "overworld", "width": 128, "height": 96, "seed": 1, "creatures": null},
             "orders": [[0, "REAL_TIME", 0, 0], [700, "STEP", 1, 0], [760, "GO_TO", 60, 40], [900, "SHOOT_NEAREST", 0, 0]]}
            """);
        Execution execution = Execution.inFreshJvm(
                folder, List.of(), Main.class, "run", "--json", "--frames", "800", "--replay", replay.toString());
        assertThat(execution.json().get("allocatedBytes").asLong()).isZero();
    }

    @Test
    void aLongRunInAFreshJvmAllocatesNothing() throws IOException, InterruptedException {
        // Compiled on its own, this method has HotSpot create a string that no class file holds.
        List<String> flags =
                List.of("-XX:CompileCommand=quiet", "-XX:CompileCommand=dontinline,*AbstractIntList::ensureIndex");
        String words = "run --creatures 300 --frames 30000 --json --budget ../profiles/allocation.toml";
        Execution execution = Execution.inFreshJvm(folder, flags, Main.class, words.split(" ", -1));
        assertThat(execution.json().get("allocatedBytes").asLong()).isZero();
        assertThat(execution.err()).doesNotContain("frames");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--creatures -1 | --creatures must be 0 or more",
                "--creatures many | 'many' is not an int",
                "--frames 0 | --frames must be 1 or more",
                "--warmup -1 | --warmup must be 0 or more",
                "--size 64 | Write WxH",
                "--size 8193x8 | 8192x8192",
                "--size 0x8 | from 5x5",
                "--size 2x2 --creatures 0 | from 5x5",
                "--load missing.sav | missing.sav: no such file",
                "--replay a.json --seed 2 | not both",
                "--size 32x32 | do not fit",
                "--size 32x32 --map a.map | not both",
                "--map missing.map | missing.map: no such file"
            },
            quoteCharacter = '"')
    void refusesBadInputWithOneMessage(String options, String cause) {
        Execution.of("run " + options).assertRefused(cause);
    }

    private String budget(String toml) throws IOException {
        return Files.writeString(folder.resolve("a.toml"), toml).toString();
    }

    private static String hash(String options) throws IOException {
        return Execution.of("run --json --creatures 100 " + options)
                .json()
                .get("stateHash")
                .asText();
    }
}
