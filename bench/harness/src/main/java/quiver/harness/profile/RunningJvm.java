package quiver.harness.profile;

import com.sun.tools.attach.VirtualMachine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import quiver.harness.text.Text;

/** Records another JVM on this machine with Quiver's settings, through the JDK's {@code jcmd}. */
public final class RunningJvm {
    private static final long ANSWER_SECONDS = 60;
    private static final long POLL_MILLIS = 100;

    private final ProcessHandle process;
    private final String name = "name=quiver-" + ProcessHandle.current().pid();

    private RunningJvm(ProcessHandle process) {
        this.process = process;
    }

    /** Refuses a process that the JDK does not list as a JVM, since attaching sends a signal that would end any other. */
    public static RunningJvm find(long pid) throws IOException {
        ProcessHandle process = ProcessHandle.of(pid)
                .filter(found -> pid > 0)
                .orElseThrow(() -> new IOException("There is no process " + pid + ". `jcmd -l` lists the JVMs."));
        if (VirtualMachine.list().stream().noneMatch(jvm -> jvm.id().equals(Long.toString(pid)))) {
            throw new IOException("Process " + pid + " is not among the JVMs that `jcmd -l` lists. It must be a JVM of"
                    + " this user, started without -XX:-UsePerfData, -XX:+PerfDisableSharedMem or"
                    + " -XX:+DisableAttachMechanism.");
        }
        return new RunningJvm(process);
    }

    /** Records for this long, or until the JVM exits. The file is replaced only by a whole recording. */
    public void record(Duration length, Path file) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("quiver-profile");
        Thread onInterrupt = new Thread(() -> abandon(scratch));
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try {
            Path made = scratch.resolve("recording.jfr");
            start(length, made, scratch);
            long end = System.nanoTime() + length.toNanos();
            while (process.isAlive() && System.nanoTime() - end < 0) {
                Thread.sleep(POLL_MILLIS);
            }
            String answer = process.isAlive() ? jcmd(scratch, "JFR.stop", name) : "It was killed or crashed.";
            if (!Files.exists(made) || Files.size(made) == 0) {
                throw new IOException("Process " + process.pid() + " wrote no recording. " + answer);
            }
            Files.move(made, file, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    /** The recording has a limit of its own, so that it ends even if this process is killed. */
    private void start(Duration length, Path file, Path scratch) throws IOException, InterruptedException {
        Path settings = scratch.resolve("quiver.jfc");
        try (InputStream text = Objects.requireNonNull(RunningJvm.class.getResourceAsStream("quiver.jfc"))) {
            Files.copy(text, settings);
        }
        String answer = jcmd(
                scratch,
                "JFR.start",
                name,
                "settings='" + settings + "'",
                "filename='" + file + "'",
                "dumponexit=true",
                "duration=" + (length.toSeconds() + ANSWER_SECONDS) + "s");
        // jcmd exits with 0 even when the JVM refuses.
        if (!answer.contains("Started recording")) {
            throw new IOException("Process " + process.pid() + " did not start recording: " + answer);
        }
    }

    private void abandon(Path scratch) {
        try {
            var unused = jcmd(scratch, "JFR.stop", name);
        } catch (IOException | InterruptedException e) {
            // The recording's own limit ends it.
        }
        FileUtils.deleteQuietly(scratch.toFile());
    }

    /** Gives the answer as one line. */
    private String jcmd(Path scratch, String... words) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(), Long.toString(process.pid())));
        command.addAll(List.of(words));
        Path log = scratch.resolve("jcmd.log");
        Process jcmd = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (!jcmd.waitFor(ANSWER_SECONDS, TimeUnit.SECONDS)) {
            jcmd.destroyForcibly();
            throw new IOException("Process " + process.pid() + " did not answer in " + ANSWER_SECONDS + " seconds.");
        }
        List<String> lines = new String(Files.readAllBytes(log), Charset.defaultCharset())
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("\tat ") && !line.equals(process.pid() + ":"))
                .toList();
        return Text.printable(String.join(" ", lines));
    }
}
