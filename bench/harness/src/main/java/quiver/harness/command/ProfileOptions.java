package quiver.harness.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.harness.profile.Finding;
import quiver.harness.profile.Profile;
import quiver.harness.profile.ProfileReport;
import quiver.harness.profile.RunningJvm;
import quiver.harness.text.Folders;

/** A mixin for a profile command: where the recording comes from, what it is compared with, and what is written. */
@SuppressWarnings("NullAway.Init")
public final class ProfileOptions {
    private static final int USUAL_SECONDS = 10;

    /** The files that were written, for the JSON. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Written(String page, @Nullable String trace) {
        public String toText() {
            return "Wrote " + page + (trace == null ? "" : " and " + trace);
        }
    }

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Gets index.html, and recording.jfr if one is made.")
    Path out;

    @Option(names = "--jfr", paramLabel = "FILE", description = "Read this recording.")
    @Nullable
    Path jfr;

    @Option(names = "--pid", paramLabel = "PID", description = "Record this running JVM.")
    @Nullable
    Long pid;

    @Option(names = "--seconds", paramLabel = "N", description = "With --pid, how long to record. Default: 10.")
    @Nullable
    Integer seconds;

    @Option(names = "--base", paramLabel = "FILE", description = "Also show what changed since this recording.")
    @Nullable
    Path base;

    @Option(
            names = "--thread",
            paramLabel = "REGEX",
            description = "Keep only the samples and waits of threads whose names contain a match.")
    @Nullable
    Pattern thread;

    @Option(names = "--trace", paramLabel = "FILE", description = "Also write a Chrome trace, for Perfetto.")
    @Nullable
    Path trace;

    private @Nullable Profile baseProfile;

    /** Refuses what would fail later, and reads the base, before any time is spent on recording. */
    public void prepare() throws IOException {
        if (jfr != null && pid != null) {
            throw new IllegalArgumentException("--pid makes a recording, and --jfr reads one. Give one or the other.");
        }
        if (seconds != null && pid == null) {
            throw new IllegalArgumentException("--seconds says how long to record a running JVM. Give --pid too.");
        }
        if (seconds != null && seconds < 1) {
            throw new IllegalArgumentException("--seconds must be 1 or more, not " + seconds + ".");
        }
        Folders.check(out);
        if (trace != null) {
            checkTrace(trace);
        }
        if (base != null) {
            if (jfr == null && isSame(base, recording())) {
                throw new IOException("The new recording would replace " + base + ". Give another --out.");
            }
            baseProfile = read(base);
        }
    }

    /** The option that says where the recording comes from, if either was given. */
    public Optional<String> source() {
        return Optional.ofNullable(jfr != null ? "--jfr" : pid != null ? "--pid" : null);
    }

    /** Reads the file of {@code --jfr}, or else records the JVM of {@code --pid}. */
    public Profile readSource(PrintWriter progress) throws IOException, InterruptedException {
        if (jfr != null) {
            return read(jfr);
        }
        if (pid == null) {
            throw new IllegalArgumentException("Give --jfr FILE to read a recording, or --pid PID to make one.");
        }
        RunningJvm jvm = RunningJvm.find(pid);
        Path file = newRecording();
        int length = Objects.requireNonNullElse(seconds, USUAL_SECONDS);
        progress.println("Recording process " + pid + " for " + length + " s ...");
        progress.flush();
        jvm.record(Duration.ofSeconds(length), file);
        return read(file);
    }

    /** For a title: the file's name, or the process. */
    public String sourceName() {
        return jfr != null ? String.valueOf(jfr.getFileName()) : "process " + pid;
    }

    /** Where to write a recording. Its folder is made. */
    public Path newRecording() throws IOException {
        Files.createDirectories(out);
        return recording();
    }

    public Profile read(Path file) throws IOException {
        return thread == null ? Profile.read(file) : Profile.read(file, thread);
    }

    public ProfileReport report(String subject, Profile profile, List<Finding> more) {
        ProfileReport report = new ProfileReport("Profile of " + subject, profile, more);
        return baseProfile == null ? report : report.comparedWith(String.valueOf(base), baseProfile);
    }

    public Written write(ProfileReport report) throws IOException {
        Path page = report.writeTo(out);
        if (trace != null) {
            report.writeTrace(trace);
        }
        return new Written(page.toString(), trace == null ? null : trace.toString());
    }

    /** The file of {@code --trace}, if any, so that a command can keep it apart from files of its own. */
    public @Nullable Path trace() {
        return trace;
    }

    private Path recording() {
        return out.resolve("recording.jfr");
    }

    private void checkTrace(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file) || isSame(file, out)) {
            throw new IOException(file + " is a folder, and --trace needs a file.");
        }
        if (!Files.isDirectory(folder) && !isSame(folder, out)) {
            throw new IOException(folder + ": no such folder.");
        }
        for (Path other : new Path[] {jfr, base, recording(), out.resolve("index.html")}) {
            if (other != null && isSame(file, other)) {
                throw new IOException("--trace would replace " + other + ". Name another file.");
            }
        }
    }

    private static boolean isSame(Path one, Path other) throws IOException {
        return (Files.exists(one) && Files.exists(other))
                ? Files.isSameFile(one, other)
                : one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
}
