package quiver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.testing.Jvm;

/** A game's budget in a new JVM with both compilers, where no other test has done the JVM's one-off work. */
class OwnProjectBudgetTest {
    private static final String LIBRARIES = System.getProperty("java.class.path");
    private static final String OWN_JDK = System.getProperty("java.home");

    @TempDir
    static Path project;

    @BeforeAll
    static void build() throws IOException {
        Path source = Files.createDirectory(project.resolve("arena")).resolve("Arena.java");
        try (InputStream game = Objects.requireNonNull(OwnProjectBudgetTest.class.getResourceAsStream("Arena.java"))) {
            Files.copy(game, source);
        }
        String classes = project.resolve("classes").toString();
        runTool("javac", "--release", "17", "-proc:none", "-cp", LIBRARIES, "-d", classes, source.toString());
        runTool("jar", "cf", project.resolve("arena.jar").toString(), "-C", classes, ".");
    }

    @ParameterizedTest
    @CsvSource({"classes, arena.Arena", "arena.jar, arena.Arena", "nothing, arena/Arena.java"})
    void aCleanGamePassesAndALeakFails(String code, String main) throws IOException {
        assertThat(play(OWN_JDK, code, main, "test")).containsExactly("clean passes", "leaking fails");
    }

    @Test
    void aWatchCountsNothingOfTheJvmsInHalfAnHourOfFrames() throws IOException {
        assertThat(play(OWN_JDK, "classes", "arena.Arena", "loop")).containsExactly("breaches []");
    }

    @Test
    void withoutPreloadingTheSameFramesAllocate() throws IOException {
        assertThat(play(OWN_JDK, "classes", "arena.Arena", "plain")).containsExactly("allocated true");
    }

    @Tag("otherJdk")
    @Test
    void anotherJdkAgrees() throws IOException {
        String jdk = Objects.requireNonNull(System.getProperty("quiver.otherJdk"));
        assertThat(play(jdk, "nothing", "arena/Arena.java", "test")).containsExactly("clean passes", "leaking fails");
        assertThat(play(jdk, "arena.jar", "arena.Arena", "loop")).containsExactly("breaches []");
    }

    private static List<String> play(String jdk, String code, String main, String mode) throws IOException {
        String java = Path.of(jdk, "bin", "java").toString();
        // With -Xbatch the frames wait for the compilers, so a busy machine reaches the optimiser too.
        Process game = new ProcessBuilder(java, "-Xbatch", "-cp", code + File.pathSeparator + LIBRARIES, main, mode)
                .directory(project.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        return Jvm.outputOf(game).lines().toList();
    }

    private static void runTool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
