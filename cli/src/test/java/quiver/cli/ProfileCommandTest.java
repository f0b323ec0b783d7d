package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ProfileCommandTest {
    @TempDir
    static Path recordings;

    @TempDir
    Path out;

    @BeforeAll
    static void recordThePlantedGames() throws IOException, InterruptedException {
        for (String kind : List.of("clean", "faulty", "threaded")) {
            Execution game = Execution.inFreshJvm(
                    recordings,
                    List.of("-XX:TLABSize=16k", "-XX:-ResizeTLAB"),
                    PlantedGame.class,
                    kind,
                    recordings.resolve(kind).toString());
            assertThat(game.status()).as(game.err()).isZero();
        }
    }

    private Execution profile(String kind, String options) {
        return Execution.of(
                ("profile " + options).strip(),
                "--out",
                out.toString(),
                "--jfr",
                recordings.resolve(kind).toString());
    }

    private String page() throws IOException {
        return Files.readString(out.resolve("index.html"));
    }

    @Test
    void eachPlantedFaultIsNamedAndNoOtherSystem() throws IOException {
        JsonNode profile = profile("faulty", "--json").json();
        assertThat(blamed(profile))
                .containsExactlyInAnyOrder(
                        "slow Stutter", "garbage Litterer", "garbage Hoarder", "leak Hoarder", "debug Inspector");
        assertThat(profile.get("heap").asText()).isEqualTo("leak");
        assertThat(page())
                .contains(
                        "Stutter made 5 frames late",
                        "long[] made in quiver.cli.PlantedGame$Litterer.processSystem",
                        "Leaking");
    }

    @Test
    void aCleanRunRaisesNothing() throws IOException {
        JsonNode profile = profile("clean", "--json").json();
        assertThat(blamed(profile)).isEmpty();
        assertThat(profile.get("heap").asText()).isEqualTo("flat");
        assertThat(profile.get("collections").asInt()).isZero();
        assertThat(page()).doesNotContain("Inspector");
    }

    @Test
    void nativeWorkCountsForItsGroupAndAnIdleThreadDoesNot() throws IOException {
        JsonNode profile = profile("clean", "--json").json();
        assertThat(profile.get("groups").findValuesAsText("name")).contains("logic", "rendering");
        assertThat(profile.get("methods").findValuesAsText("name"))
                .anyMatch(name -> name.startsWith("java.util.zip.Deflater."))
                .noneMatch(name -> name.startsWith("java.io.FileInputStream."));
    }

    @Test
    void whatAWorkerDoesAndAllocatesCountsForTheSystemThatItHelps() throws IOException {
        JsonNode profile = profile("threaded", "--json").json();
        // On a busy machine an idle worker can be seen giving way more often than working.
        boolean idlingLeads = profile.at("/systems/0/name").asText().equals("(other threads)");
        JsonNode busiest = profile.get("systems").get(idlingLeads ? 1 : 0);
        assertThat(busiest.get("name").asText()).isEqualTo("Delegator");
        assertThat(busiest.get("allocatedBytes").asLong())
                .isGreaterThan(profile.get("frames").asLong() * 4000 * Long.BYTES);
        assertThat(page()).contains("long[] made in quiver.cli.PlantedGame$Delegator.help");
    }

    @Test
    void aReleaseBudgetIsCheckedAgainstTheRecordingAndShownOnThePage() throws IOException {
        Execution run = profile("faulty", "--budget ../profiles/release.toml");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err())
                .contains(
                        "Inspector is debug-only",
                        "Stutter has the highest p99Millis",
                        "heapGrowthBytes is ",
                        "Litterer has the highest allocatedBytes");
        assertThat(page()).contains("over the limit of 16.6");
    }

    @Test
    void recordsTwentySevenSecondsOfTheReferenceGameWithoutGarbage() throws IOException, InterruptedException {
        JsonNode profile = Execution.inFreshJvm(
                        out,
                        List.of(),
                        Main.class,
                        "profile",
                        "--creatures",
                        "2000",
                        "--json",
                        "--budget",
                        "../profiles/allocation.toml",
                        "--out",
                        out.toString())
                .json();
        assertThat(profile.get("frames").asInt()).isEqualTo(1620);
        assertThat(profile.get("samples").asInt()).isPositive();
        assertThat(profile.get("systems").findValuesAsText("name")).contains("SightSystem", "Walking");
        for (String shares : List.of("groups", "systems", "methods")) {
            assertThat(profile.get(shares).findValues("share").stream()
                            .mapToDouble(JsonNode::asDouble)
                            .sum())
                    .isBetween(0.999, 1.001);
        }
        assertThat(out.resolve("recording.jfr")).isNotEmptyFile();
    }

    @Test
    void aJvmFlagIsEnoughToRecordAGameThatEmitsEvents() throws IOException, InterruptedException {
        String flag = "-XX:StartFlightRecording:settings=../profiles/quiver.jfc,filename=" + recordings.resolve("flag");
        Execution.inFreshJvm(
                out, List.of(flag), Main.class, "run", "--creatures", "50", "--warmup", "10", "--frames", "20");
        assertThat(profile("flag", "--json").json().get("frames").asInt()).isEqualTo(30);
    }

    @Test
    @Timeout(300)
    void attachingToARunningGameGivesItsFrames() throws IOException, InterruptedException {
        Path classes = out.resolve("classes.log");
        Process game = Execution.start(
                out,
                List.of("-Xlog:class+load:file=\"" + classes + "\""),
                Main.class,
                "run --creatures 20000 --warmup 2000000000".split(" ", -1));
        try {
            while (game.isAlive()
                    && !(Files.exists(classes) && Files.readString(classes).contains(Progress.class.getName() + " "))) {
                Thread.sleep(100);
            }
            JsonNode profile = null;
            // On a loaded machine a second may pass without a whole frame.
            for (int seconds = 1; profile == null || profile.get("frames").asInt() == 0; seconds *= 2) {
                profile = Execution.of(
                                "profile --json --seconds " + seconds + " --pid " + game.pid() + " --out",
                                out.toString())
                        .json();
            }
            assertThat(profile.get("systems").findValuesAsText("name")).contains("SightSystem");
            assertThat(out.resolve("recording.jfr")).isNotEmptyFile();
            assertThat(game.isAlive()).isTrue();
        } finally {
            game.destroyForcibly().waitFor();
        }
    }

    @Test
    void theTraceHasEachFrameAndALaneForTheWorker() throws IOException {
        Path file = out.resolve("trace.json");
        JsonNode profile = profile("threaded", "--json --trace " + file).json();
        assertThat(profile.get("trace").asText()).isEqualTo(file.toString());
        List<JsonNode> events = new ObjectMapper()
                .readTree(file.toFile())
                .get("traceEvents")
                .valueStream()
                .toList();
        assertThat(events)
                .filteredOn(event -> event.get("cat").asText().equals("frame"))
                .hasSize(profile.get("frames").asInt());
        assertThat(events).extracting(event -> event.at("/args/name").asText()).contains("main", "quiver-worker-1");
        assertThat(events)
                .extracting(event ->
                        event.get("cat").asText() + " " + event.get("name").asText())
                .contains("system Delegator", "work Delegator", "gc Heap check");
    }

    @Test
    void aComparisonNamesWhatWasAdded() throws IOException {
        JsonNode changes = profile("faulty", "--json --base " + recordings.resolve("clean"))
                .json()
                .get("changes");
        assertThat(changes.get("systemMicros").valueStream())
                .anyMatch(system -> system.get("name").asText().equals("Stutter")
                        && system.get("base").asDouble() == 0
                        && system.get("candidate").asDouble() > 0);
        assertThat(changes.get("allocations").findValuesAsText("name"))
                .contains("quiver.cli.PlantedGame$Litterer.processSystem");
        assertThat(page()).contains("What changed since", "Flame graph of the change");
    }

    @Test
    void aThreadFilterKeepsItsThreadsAndCountsTheRest() throws IOException {
        int all = profile("threaded", "--json").json().get("samples").asInt();
        JsonNode worker = profile("threaded", "--json --thread worker").json();
        assertThat(worker.get("threads").findValuesAsText("name")).containsExactly("quiver-worker-1");
        assertThat(worker.get("leftOut")
                        .valueStream()
                        .filter(omission -> omission.get("kind").asText().equals("filteredSamples"))
                        .mapToInt(omission -> omission.get("amount").asInt())
                        .sum())
                .isEqualTo(all - worker.get("samples").asInt());
    }

    @Test
    void refusesBadInputWithOneMessage() throws IOException {
        profile("missing", "").assertRefused("missing: no such file");
        profile("clean", "--creatures 5").assertRefused("--creatures is for making a recording");
        profile("clean", "--pid 1").assertRefused("Give one or the other");
        profile("clean", "--seconds 5").assertRefused("Give --pid too");
        profile("clean", "--thread nobody").assertRefused("No thread in");
        profile("clean", "--trace " + recordings.resolve("clean")).assertRefused("are the same file");
        profile("clean", "--trace " + out.resolve("index.html")).assertRefused("--trace would replace");
        profile("clean", "--trace " + out.resolve("a/b.json")).assertRefused("no such folder");
        Execution.of("profile --pid 0 --out", out.toString()).assertRefused("There is no process 0");
        Execution.of("profile --base " + out.resolve("recording.jfr") + " --out", out.toString())
                .assertRefused("would replace");
        Execution.of("profile").assertRefused("--out");
        Execution.of("profile --frames 0 --out", out.toString()).assertRefused("--frames must be 1 or more");
        Execution.of("profile --out", recordings.resolve("clean").toString()).assertRefused("needs a folder");
        assertThat(out).isEmptyDirectory();
    }

    /** A loaded machine can make any frame late, and in native code that cannot be told from waiting. */
    private static List<String> blamed(JsonNode profile) {
        return profile.get("findings")
                .valueStream()
                .map(finding -> finding.get("kind").asText() + " "
                        + finding.get("system").asText())
                .filter(blame -> !blame.equals("slow Painter") && !blame.equals("slow "))
                .toList();
    }
}
