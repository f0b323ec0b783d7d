package quiver.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;

/** OpenAL reads its settings once, and native code prints past System.err, so each test starts a small game of its own. */
class SpeakersTest {
    @TempDir
    Path folder;

    static final class Game {
        private Game() {}

        public static void main(String[] args) throws IOException {
            try (Audio audio = Audio.open()) {
                SoundSystem sound = new SoundSystem(audio);
                QuiverWorld world = QuiverWorld.builder()
                        .service(new Terrain(9, 9, TerrainType.WATER))
                        .with(sound)
                        .build();
                sound.listenAt(4, 4);
                sound.setAmbience(TerrainType.WATER, Studio.hum(100, 1));
                for (String file : args) {
                    sound.play(Sound.read(Path.of(file)), 3, 3);
                }
                for (int step = 0; step < 20; step++) {
                    world.process();
                    LockSupport.parkNanos(audio.isSilent() ? 0 : 16_000_000);
                }
                System.out.println(audio.isSilent() ? "silent" : "played");
            }
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoSoundCardTheGameRunsAndSaysSoOnce() throws Exception {
        Studio.requireOpenAl();
        Path alsa = Files.writeString(folder.resolve("alsa.conf"), "# No sound card.\n");
        assertThat(play(Map.of("ALSOFT_DRIVERS", "alsa", "ALSA_CONFIG_PATH", alsa.toString()), List.of()))
                .containsExactly("Playing without sound: no sound device could be opened.", "silent");
    }

    @Test
    void withoutOpenAlTheGameRunsAndSaysSo() throws Exception {
        List<String> output = play(Map.of(), List.of("-Dorg.lwjgl.openal.libname=" + folder.resolve("absent.so")));
        assertThat(output).endsWith("silent");
        assertThat(output)
                .filteredOn(line -> line.startsWith("Playing without sound: OpenAL could not"))
                .hasSize(1);
    }

    @Test
    void aRealTimeDevicePlaysFadesOutAndIsFreedWithoutAwtOrOpenGl() throws Exception {
        Studio.requireOpenAl();
        Path wav = folder.resolve("short.wav");
        try (Audio audio = Audio.recordTo(wav)) {
            Objects.requireNonNull(audio.mixer()).advance(0.1);
        }
        Path ogg = folder.resolve("tone.ogg");
        try (InputStream in = getClass().getResourceAsStream(SoundFileTest.OGG)) {
            Files.copy(in, ogg);
        }
        Path mix = folder.resolve("mix.wav");
        Path settings = Files.writeString(
                folder.resolve("alsoft.conf"),
                "channels=stereo\nsample-type=int16\ndither=false\n[wave]\nfile=" + mix + "\n");
        // At this level OpenAL reports errors and whatever was not deleted, as LWJGL's allocator reports leaks.
        List<String> output = play(
                Map.of("ALSOFT_DRIVERS", "wave", "ALSOFT_CONF", settings.toString(), "ALSOFT_LOGLEVEL", "2"),
                List.of("-Dorg.lwjgl.util.DebugAllocator=true", "-Xlog:class+load:file=classes.txt"),
                wav.toString(),
                ogg.toString());
        assertThat(output)
                .contains("played")
                .noneMatch(line -> line.matches(".*(not deleted|not closed|leaked|Error generated).*"));
        assertThat(Files.readAllLines(folder.resolve("classes.txt")))
                .anyMatch(line -> line.contains(" org.lwjgl.openal."))
                .noneMatch(line -> line.matches(".* (java\\.awt|sun\\.awt|org\\.lwjgl\\.(opengl|glfw))\\..*"));
        short[] played = Sound.read(mix).samples();
        assertThat(IntStream.range(0, played.length).map(i -> played[i]).max().orElseThrow())
                .isGreaterThan(2_000);
        assertThat(played[played.length - 1]).isZero();
    }

    private List<String> play(Map<String, String> environment, List<String> options, String... files) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "--enable-native-access=ALL-UNNAMED"));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Game.class.getName()));
        command.addAll(List.of(files));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(environment);
        Process game = builder.start();
        List<String> output =
                game.inputReader().lines().filter(SpeakersTest::isNotFromTheJvm).toList();
        assertThat(game.waitFor()).as("%s", output).isZero();
        return output;
    }

    private static boolean isNotFromTheJvm(String line) {
        return !line.startsWith("WARNING: ") && !line.startsWith("Picked up ");
    }
}
