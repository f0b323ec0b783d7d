package quiver.lessons;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quiver.audio.Audio;
import quiver.audio.Sound;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.testing.Natives;
import quiver.testing.Pictures;

/** Runs each lesson, and compares what it prints with its last comment, in which words in angle brackets match anything. */
class LessonsTest {
    private static final Path SOURCES = Path.of("src/main/java/quiver/lessons");
    private static final Path OUT = Path.of("target");

    /** Those with more to check than their text have a test of their own. */
    private static final Pattern TESTED_SINGLY = Pattern.compile("Drawing|Text|Tiled|Particles|Sound|Overlays|Gate");

    private static final int HERO_HAIR = 0xFFF8D048;
    private static final int GOBLIN_SKIN = 0xFFA0D848;
    private static final int CLAY = 0xFFC87440;
    private static final int GRASS = 0xFF4A7840;
    private static final int LEAVES = 0xFF306C3C;

    static List<String> lessons() throws IOException {
        try (Stream<Path> files = Files.list(SOURCES)) {
            return files.map(file -> file.getFileName().toString().replace(".java", ""))
                    .filter(name -> name.startsWith("Lesson")
                            && !TESTED_SINGLY.matcher(name).find())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void aLessonPrintsWhatItSays(String lesson) throws Exception {
        run(Class.forName("quiver.lessons." + lesson));
    }

    @Test
    void thePictureHasTheHeroAndOnlyTheGoblinInSight() throws Exception {
        Image picture = draw(Lesson15Drawing.class, "drawing.png");
        assertThat(count(picture, 6, 3, HERO_HAIR)).isPositive();
        assertThat(count(picture, 9, 3, GOBLIN_SKIN)).isPositive();
        assertThat(Pictures.count(picture, GOBLIN_SKIN)).isEqualTo(count(picture, 9, 3, GOBLIN_SKIN));
        assertThat(count(picture, 12, 5, Colours.BLACK)).isEqualTo(32 * 32);
    }

    @Test
    void theVillageHasItsGoblinItsTreetopsAndAnOpenDoor() throws Exception {
        Image picture = draw(Lesson16Tiled.class, "tiled.png");
        assertThat(count(picture, 7, 3, GOBLIN_SKIN)).isPositive();
        assertThat(count(picture, 7, 1, LEAVES)).isPositive();
        assertThat(count(picture, 5, 2, GRASS)).isPositive();
    }

    @Test
    void theGlyphsReplaceTheSprites() throws Exception {
        assertThat(Pictures.count(draw(Lesson37Text.class, "glyphs.png"), GRASS))
                .isZero();
        assertThat(Pictures.count(Image.read(OUT.resolve("menu.png")), GRASS)).isPositive();
    }

    @Test
    void theShardsOfTheVaseAreDrawn() throws Exception {
        assertThat(Pictures.count(draw(Lesson17Particles.class, "particles.png"), CLAY))
                .isPositive();
    }

    @Test
    void onlyTheDebugWorldDrawsOverlays() throws Exception {
        Image debug = draw(Lesson19Overlays.class, "overlays.png");
        Image release = Image.read(OUT.resolve("release.png"));
        // Under the circle and the panel there is only fog.
        assertThat(count(release, 19, 9, Colours.BLACK)).isGreaterThan(count(debug, 19, 9, Colours.BLACK));
        assertThat(count(release, 22, 0, Colours.BLACK)).isGreaterThan(count(debug, 22, 0, Colours.BLACK));
    }

    @Test
    void theRiverIsLouderOnceTheDoorIsOpen(@TempDir Path folder) throws Exception {
        try {
            Audio.recordTo(folder.resolve("probe.wav")).close();
        } catch (IOException e) {
            throw Natives.missing(e.getMessage());
        }
        run(Lesson18Sound.class);
        Sound recorded = Sound.read(OUT.resolve("river.wav"));
        assertThat(energy(recorded, 0.6)).isPositive().isLessThan(energy(recorded, 1.6) / 4);
    }

    @Test
    void theGateCatchesTheGarbage(@TempDir Path folder) throws Exception {
        // Maven has not packaged the lessons yet, so a jar that names the class path stands in.
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        Path jar = folder.resolve("lessons.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();

        run(Lesson24Gate.class, jar.toString());
        assertThat(OUT.resolve("gate/gate.json")).content().containsPattern("\"allocation\"\\W+verdict\\W+regressed");
    }

    private static void run(Class<?> lesson, String... args) throws Exception {
        Files.createDirectories(OUT);
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            lesson.getMethod("main", String[].class).invoke(null, (Object) args);
        } finally {
            System.setOut(console);
        }

        String source = Files.readString(SOURCES.resolve(lesson.getSimpleName() + ".java"));
        Matcher comment = Pattern.compile("(?s)/\\* Prints:\n(.+)\\*/\n$").matcher(source);
        assertThat(comment.find())
                .as("%s ends with a comment `/* Prints:`", lesson)
                .isTrue();
        assertLinesMatch(
                comment.group(1).lines().map(line -> Pattern.quote(line).replaceAll("<[a-z ]+>", "\\\\E.*\\\\Q")),
                printed.toString(UTF_8).lines(),
                lesson.getSimpleName());
    }

    private static Image draw(Class<?> lesson, String picture) throws Exception {
        Natives.assumeOpenGl();
        Files.deleteIfExists(OUT.resolve(picture));
        run(lesson);
        return Image.read(OUT.resolve(picture));
    }

    /** The pixels of a colour in one tile. */
    private static long count(Image picture, int x, int y, int colour) {
        return Pictures.count(picture.crop(32 * x, 32 * y, 32, 32), colour);
    }

    /** Of the quarter of a second from this time. */
    private static double energy(Sound sound, double seconds) {
        short[] samples = sound.samples();
        int first = (int) (seconds * sound.sampleRate());
        return IntStream.range(first, first + sound.sampleRate() / 4)
                .mapToDouble(i -> (double) samples[i] * samples[i])
                .sum();
    }
}
