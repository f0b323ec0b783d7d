package quiver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.harness.command.Commands;
import quiver.hunt.Expedition;
import quiver.hunt.GameStart;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.testing.Jvm;
import quiver.testing.Natives;
import quiver.testing.VirtualDesktop;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;

class PlayCommandTest {
    @TempDir
    Path folder;

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    private static ProcessBuilder quiver(String... arguments) {
        ProcessBuilder process = Jvm.of(Main.class);
        process.command().addAll(List.of(arguments));
        // OpenAL Soft is told to use a driver that does not exist, as on a machine with no sound.
        process.environment().put("ALSOFT_DRIVERS", "none");
        return process;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keysPlayTheGameInARealWindowAndTheSessionReplaysHoweverItEnds(boolean terminated) throws Exception {
        Files.writeString(folder.resolve("map.txt"), "@+...");
        try (VirtualDesktop desktop = new VirtualDesktop(folder, 640, 360)) {
            Process game = desktop.start(quiver(
                    "play",
                    "--map",
                    file("map.txt"),
                    "--window",
                    "640x360",
                    "--record",
                    file("session.json"),
                    "--save",
                    file("game.sav")));
            // The map is centred, at 48 pixels a tile.
            desktop.await("the hero on the first tile", () -> isHeroAt(desktop, 0));
            desktop.xdotool("mousemove 320 60");
            desktop.xdotool("keydown Right");
            desktop.await("the hero on the last tile", () -> isHeroAt(desktop, 4));
            desktop.xdotool("keyup Right");
            if (terminated) {
                game.toHandle().destroy();
            } else {
                desktop.xdotool("key Escape");
            }
            assertThat(Jvm.outputOf(game).lines().filter(line -> line.startsWith("quiver: ")))
                    .singleElement()
                    .asString()
                    .contains("sound");
            assertThat(game.waitFor() != 0).isEqualTo(terminated);
        }

        Expedition saved = GameStart.saved(folder.resolve("game.sav")).start(depth -> List.of());
        assertThat(saved.level().hero().x()).isEqualTo(4);
        assertThat(saved.level().world().service(Terrain.class).get(1, 0)).isEqualTo(TerrainType.OPEN_DOOR);

        Execution replayed = Execution.of("run --json --replay", file("session.json"));
        assertThat(replayed.err()).isEmpty();
        assertThat(replayed.json().get("stateHash").asText())
                .isEqualTo(HexFormat.of().toHexDigits(saved.stateHash()));
    }

    /** His hood is the only strong red on the map. */
    private static boolean isHeroAt(VirtualDesktop desktop, int column) {
        int pixel = desktop.pixel(200 + 48 * column + 21, 156 + 9);
        return Colours.red(pixel) > 150 && Colours.green(pixel) < 90;
    }

    @Test
    void withNoDisplayItPointsToScreenshot() throws Exception {
        Natives.assumeOpenGl();
        Process game = quiver("play").start();
        assertThat(Jvm.outputOf(game)).contains("no display", "--screenshot");
        assertThat(game.waitFor()).isEqualTo(Commands.BAD_INPUT);
    }

    @Test
    void aScreenshotShowsTheGame() {
        Natives.assumeOpenGl();
        assertThat(Execution.of("play --window 400x300 --frames 3 --screenshot", file("shot.png"))
                        .status())
                .isZero();
        Image shot = Image.read(folder.resolve("shot.png"));
        assertThat(shot.width()).isEqualTo(400);
        assertThat(Arrays.stream(shot.pixels()).distinct().count()).isGreaterThan(20);
    }

    @Test
    void aReplaySaysWhenItsMapHasChangedAndNamesWhatIsWrongWithItsFile() throws IOException {
        Natives.assumeOpenGl();
        Path map = Files.writeString(folder.resolve("map.txt"), "@....");
        Execution.of(
                "play --frames 4 --window 64x64 --screenshot",
                file("shot.png"),
                "--map",
                map.toString(),
                "--save",
                file("played.sav"),
                "--record",
                file("session.json"));
        Execution.of("run --replay", file("session.json"), "--save", file("replayed.sav"));
        assertThat(Execution.of("save diff", file("played.sav"), file("replayed.sav"))
                        .out())
                .startsWith("No differences");
        Files.writeString(map, "@..#.");
        Execution.of("run --replay", file("session.json")).assertRefused("another state");
        Execution.of("run --replay", file("session.json"), "--save", file("end.sav"))
                .assertRefused("save diff");
        assertThat(folder.resolve("end.sav")).exists();

        String whole = Files.readString(folder.resolve("session.json"));
        Map.of(
                        whole.substring(0, 40),
                        "not a whole replay",
                        "[1]",
                        "not a replay",
                        whole.replace("REAL_TIME", "DANCE"),
                        "DANCE",
                        whole.replace("\"quiverReplay\":2", "\"quiverReplay\":3"),
                        "newer")
                .forEach((text, cause) -> {
                    try {
                        Files.writeString(folder.resolve("bad.json"), text);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                    Execution.of("run --replay", file("bad.json")).assertRefused(cause);
                });
    }

    @Test
    void aTurnBasedSaveIsMeasuredInRealTime() throws IOException {
        Natives.assumeOpenGl();
        Execution.of(
                "play --turns --frames 2 --window 64x64 --screenshot", file("shot.png"), "--save", file("game.sav"));
        JsonNode run = Execution.of("run --json --warmup 0 --frames 60 --load", file("game.sav"))
                .json();
        assertThat(run.at("/counters/moves").asInt())
                .isGreaterThan(run.get("creatures").asInt());
    }

    @Test
    void aProfileOfRenderedPlaySplitsRenderingFromLogic() throws IOException {
        Natives.assumeOpenGl();
        JsonNode profile = Execution.of(
                        "profile --json --render --debug --creatures 300 --warmup 5 --frames 40 --out", file("out"))
                .json();
        assertThat(profile.get("groups").findValuesAsText("name")).contains("logic", "rendering");
        assertThat(profile.get("systems").findValuesAsText("name"))
                .contains("TerrainRenderer", "SpriteRenderer", "CostOverlay");
    }

    @Test
    void refusesWhatWouldLoseAGameBeforeItStarts() {
        Execution.of("play --save", file("nowhere/game.sav")).assertRefused("no such folder");
        Execution.of("play --record a.json --load game.sav --save ./game.sav").assertRefused("same file");
        Execution.of("play --load game.sav --record game.sav").assertRefused("same file");
        Execution.of("play --record game.sav --save game.sav").assertRefused("same file");
        Execution.of("run --map map.txt --wav map.txt").assertRefused("same file");
        Execution.of("play --load game.sav --seed 2").assertRefused("not both");
        Execution.of("play --frames 5").assertRefused("--screenshot");
    }
}
