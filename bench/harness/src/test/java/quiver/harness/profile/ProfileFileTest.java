package quiver.harness.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Configuration;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
    void everySampleOfTheFileIsCountedOrSaidToBeLeftOut() throws IOException {
        Profile profile = read(stock);
        long inFile = RecordingFile.readAllEvents(folder.resolve("a.jfr")).stream()
                .filter(event -> event.hasField("sampledThread"))
                .count();
        assertThat(profile.cpu.samples()
                        + profile.leftOut.amountOf("waitingSamples")
                        + profile.leftOut.amountOf("recorderSamples"))
                .isEqualTo(inFile);
    }

    @Test
    void eventsThatWereOffAreNamedAndGiveNoVerdict() throws IOException {
        Path file = folder.resolve("few.jfr");
        try (Recording recording = new Recording()) {
            recording.enable("jdk.ActiveSetting");
            recording
                    .enable("jdk.JavaMonitorEnter")
                    .withThreshold(Duration.ZERO)
                    .withStackTrace();
            recording.start();
            contend();
            System.gc();
            recording.dump(file);
        }
        Profile profile = Profile.read(file);
        assertThat(profile.knowsCollections()).isFalse();
        assertThat(new ProfileReport("Few", profile, List.of()).toText())
                .contains("Collections were not recorded", "jdk.ExecutionSample was not recorded")
                .doesNotContain("jdk.JavaMonitorEnter");
        assertThat(profile.locks.contended)
                .filteredOn(lock -> lock.lock().equals(Door.class.getName()))
                .extracting(Locks.Contention::waits, Locks.Contention::holder)
                .containsExactly(tuple(1L, Thread.currentThread().getName()));
    }

    private static final class Door {
        synchronized void pass() {}
    }

    private static void contend() {
        Door door = new Door();
        Thread visitor = new Thread(door::pass);
        synchronized (door) {
            visitor.start();
            while (visitor.getState() != Thread.State.BLOCKED) {
                LockSupport.parkNanos(1_000_000);
            }
        }
        while (visitor.isAlive()) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    @Tag("corpus")
    @ParameterizedTest
    @CsvSource({"dump2.jfr, 3358, 11365", "wall.jfr, 834, 25412"})
    void sleepingThreadsOfAWallClockRecordingAreNotCpu(String name, int running, int sleeping) throws IOException {
        String corpus = System.getProperty("quiver.corpus");
        assumeTrue(corpus != null, "Needs jfr/" + name + " from -Dquiver.corpus=DIR");
        Profile profile = Profile.read(Path.of(corpus, "jfr", name));
        assertThat(profile.cpu.samples()).isEqualTo(running);
        assertThat(profile.leftOut.amountOf("sleepingSamples")).isEqualTo(sleeping);
        assertThat(profile.cpu.methods().get(0).name()).isEqualTo("App.fib");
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
        scene.events.threads.add(Scene.GAME, name, false);
        scene.events.waits.add(new Wait(Scene.GAME, Scene.span(2, 9), List.of(name), Wait.Kind.LOCK, name, Scene.GAME));
        String page = new ProfileReport(name, scene.profile(), List.of())
                .comparedWith(name, scene.profile())
                .toHtml();
        assertThat(page).contains("&lt;b&gt;").doesNotContain("<b>", "</script>");
        assertThat(FlameGraphs.page("Title", scene.profile().cpu.stacks())).doesNotContain("</script><b>");
    }
}
