package quiver.harness.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.Arrays;
import java.util.List;
import jdk.jfr.Configuration;
import jdk.jfr.Recording;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import quiver.harness.stacks.FlameGraphs;

@Timeout(120)
class ProfileFileTest {
    @TempDir
    static Path folder;

    private static byte[] stock;

    /** A recording with the JDK's own settings, of code that knows nothing of Quiver. */
    @BeforeAll
    static void record() throws IOException, ParseException {
        Path file = folder.resolve("stock.jfr");
        try (Recording recording = new Recording(Configuration.getConfiguration("profile"))) {
            recording.start();
            assertThat(grind()).isPositive();
            System.gc();
            recording.dump(file);
        }
        stock = Files.readAllBytes(file);
    }

    private static double grind() {
        double sum = 0;
        for (long i = 1; i < 200_000_000; i++) {
            sum += 1 / (sum + (double) i);
        }
        return sum;
    }

    private static Profile read(byte[] bytes) throws IOException {
        return Profile.read(Files.write(folder.resolve("a.jfr"), bytes));
    }

    @Test
    void aRecordingWithoutQuiversEventsGivesItsMethodsAndLeaksNoEnvironment() throws IOException {
        Profile profile = read(stock);
        assertThat(profile.frames()).isZero();
        assertThat(profile.collections()).isPositive();
        assertThat(profile.cpu.methods()).extracting(Share::name).contains(ProfileFileTest.class.getName() + ".grind");
        assertThat(new ProfileReport("Stock", profile, List.of()).toHtml())
                .contains("grind", "no frame events")
                .doesNotContain(System.getenv("PATH"), System.getProperty("java.home"));
    }

    @Test
    void anEmptyOrForeignFileIsNamedAsSuch() {
        assertThatThrownBy(() -> read(new byte[0])).hasMessageContaining("a.jfr is empty");
        assertThatThrownBy(() -> read(new byte[] {'{', '}'})).hasMessageContaining("a.jfr is not a JFR recording");
        assertThatThrownBy(() -> Profile.read(folder)).hasMessageContaining("is a folder");
    }

    @Test
    void aRecordingOfNothingIsRefused() throws IOException {
        Path file = folder.resolve("nothing.jfr");
        try (Recording recording = new Recording()) {
            recording.start();
            recording.dump(file);
        }
        assertThatThrownBy(() -> Profile.read(file)).hasMessageContaining("has no samples");
    }

    @Test
    void aFileCutAnywhereIsTruncated() {
        for (int length : new int[] {4, 20, 68, 1000, stock.length / 2, stock.length - 1}) {
            assertThatThrownBy(() -> read(Arrays.copyOf(stock, length))).hasMessageContaining("a.jfr is truncated");
        }
    }

    @Test
    void aFileWithItsMiddleLostIsDamaged() {
        byte[] damaged = stock.clone();
        Arrays.fill(damaged, 100, damaged.length - 100, (byte) 0);
        assertThatThrownBy(() -> read(damaged))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("a.jfr is a damaged recording");
    }

    @Test
    void namesStayTextOnThePageAndInItsFlameGraph() throws IOException {
        String name = "</script><b>\"bold\"\n";
        Scene scene = new Scene(name).frame(30, 30);
        scene.events.javaSamples.add(Scene.sample(Scene.GAME, 1, "a.A." + name));
        String page = new ProfileReport(name, scene.profile(), List.of()).toHtml();
        assertThat(page).contains("&lt;b&gt;").doesNotContain("<b>", "</script>");
        assertThat(FlameGraphs.page("Title", scene.profile().cpu.stacks())).doesNotContain("</script><b>");
    }
}
