package quiver.audio;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTOutputMode;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;

/** OpenAL reads its settings once, and native code prints past System.err, so each test starts a small game of its own. */
class SpeakersTest {
    @TempDir
    Path folder;

    static final class Game {
        private Game() {}

        static QuiverWorld inWater(Audio audio) {
            SoundSystem sound = new SoundSystem(audio);
            QuiverWorld world = QuiverWorld.builder()
                    .service(new Terrain(9, 9, TerrainType.WATER))
                    .with(sound)
                    .build();
            sound.listenAt(4, 4);
            sound.setAmbience(TerrainType.WATER, Studio.hum(100, 1));
            return world;
        }

        public static void main(String[] args) throws IOException {
            try (Audio audio = Audio.open()) {
                QuiverWorld world = inWater(audio);
                for (String file : args) {
                    world.getSystem(SoundSystem.class).play(Sound.read(Path.of(file)), 3, 3);
                }
                for (int step = 0; step < 20; step++) {
                    world.process();
                    LockSupport.parkNanos(audio.isSilent() ? 0 : 16_000_000);
                }
                System.out.println(audio.isSilent() ? "silent" : "played");
            }
        }
    }

    /** Prints how OpenAL mixes for the speakers, and then for a recording. */
    static final class Modes {
        private Modes() {}

        public static void main(String[] args) throws IOException {
            for (Device device : List.of(Device.speakers(), Device.loopback(Audio.RECORDING_RATE))) {
                try (device) {
                    long handle = ALC10.alcGetContextsDevice(device.context);
                    System.out.println(ALC10.alcGetInteger(handle, SOFTOutputMode.ALC_OUTPUT_MODE_SOFT));
                }
            }
        }
    }

    /** Its output is a link to a device that takes no bytes. The link then leads nowhere, and at last to a file. */
    static final class Unplugged {
        private Unplugged() {}

        public static void main(String[] args) throws IOException {
            Path output = Path.of(args[0]);
            try (Audio audio = Audio.open()) {
                Files.move(Files.createSymbolicLink(Path.of("link"), Path.of("no/where")), output, ATOMIC_MOVE);
                QuiverWorld world = Game.inWater(audio);
                for (int step = 0; step < Studio.SETTLE; step++) {
                    world.process();
                }
                report("lost", audio::isSilent);
                Files.move(Files.createFile(Path.of("file")), output, ATOMIC_MOVE);
                report("back", () -> !audio.isSilent() && output.toFile().length() > 50_000);
            }
        }

        private static void report(String what, BooleanSupplier condition) {
            for (int tries = 0; tries < 3_000 && !condition.getAsBoolean(); tries++) {
                LockSupport.parkNanos(10_000_000);
            }
            System.out.println(condition.getAsBoolean() ? what : "never " + what);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"channels=stereo\nstereo-mode=headphones", "stereo-encoding=hrtf", "channels=surround51"})
    void headphonesAndSurroundSpeakersGetTheMixThatIsTested(String settings) throws Exception {
        Studio.requireOpenAl();
        assertThat(run(Modes.class, writingTo(folder.resolve("mix.wav"), settings), List.of()))
                .hasSize(2)
                .containsOnly(String.valueOf(SOFTOutputMode.ALC_STEREO_BASIC_SOFT));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aLostOutputIsSilentUntilThereIsAnotherOnWhichLoopsGoOn() throws Exception {
        Studio.requireOpenAl();
        Path output = Files.createSymbolicLink(folder.resolve("mix.wav"), Path.of("/dev/full"));
        assertThat(run(Unplugged.class, writingTo(output, "sample-type=int16"), List.of(), output.toString()))
                .containsSubsequence("lost", "back");
        short[] played = Sound.read(output).samples();
        assertThat(IntStream.range(0, played.length).map(i -> played[i]).max().orElseThrow())
                .isGreaterThan(2_000);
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
        Map<String, String> environment = new HashMap<>(writingTo(mix, "sample-type=int16\ndither=false"));
        // At this level OpenAL reports errors and whatever was not deleted, as LWJGL's allocator reports leaks.
        environment.put("ALSOFT_LOGLEVEL", "2");
        List<String> output = play(
                environment,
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
        return run(Game.class, environment, options, files);
    }

    /** The environment in which OpenAL's speakers are a file. */
    private Map<String, String> writingTo(Path file, String settings) throws IOException {
        Path conf = Files.writeString(folder.resolve("alsoft.conf"), settings + "\n[wave]\nfile=" + file + "\n");
        return Map.of("ALSOFT_DRIVERS", "wave", "ALSOFT_CONF", conf.toString());
    }

    private List<String> run(Class<?> main, Map<String, String> environment, List<String> options, String... files)
            throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "--enable-native-access=ALL-UNNAMED"));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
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
