package quiver.harness.report;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quiver.harness.gate.Side;
import quiver.harness.gate.Workspace;
import quiver.harness.git.Commit;
import quiver.harness.text.Text;

/**
 * What a run compared, where and when. It names no host and no user, since reports get published. Immutable.
 *
 * @param date when the run began, in ISO 8601
 * @param machine the processor, its number of cores and the operating system
 * @param jvm the candidate's, with any arguments that the run added
 * @param commit the candidate's, unless it is a jar of no known commit
 */
public record Provenance(
        String date,
        String machine,
        String jvm,
        String baseJvm,
        @Nullable Commit commit,
        @Nullable Commit baseCommit) {
    private static final Path CPU_INFO = Path.of("/proc/cpuinfo");

    /** For a run that begins now on this machine. It starts any JVM other than this one, to ask for its version. */
    public static Provenance of(
            Side base, Side candidate, @Nullable Commit baseCommit, @Nullable Commit commit, Workspace workspace)
            throws IOException {
        return new Provenance(
                now(), thisMachine(), jvm(candidate, workspace), jvm(base, workspace), commit, baseCommit);
    }

    /** For two jars of no known commit on this JVM. */
    static Provenance here() {
        String jvm = jvm(System.getProperties());
        return new Provenance(now(), thisMachine(), jvm, jvm, null, null);
    }

    /** For people, one fact a line. */
    List<String> lines() {
        List<String> lines = new ArrayList<>();
        if (commit != null) {
            lines.add("Candidate: " + commit.label());
        }
        if (baseCommit != null) {
            lines.add("Base: " + baseCommit.label());
        }
        lines.add("JVM: " + jvm + (jvm.equals(baseJvm) ? "" : ", against " + baseJvm));
        lines.add("Run on " + date + ": " + machine);
        return lines.stream().map(Text::printable).toList();
    }

    private static String now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    private static String jvm(Side side, Workspace workspace) throws IOException {
        Map<?, ?> properties = System.getProperties();
        if (side.jvm() != null) {
            Path settings = workspace.runLogged(
                    new ProcessBuilder(side.jvm().toString(), "-XshowSettings:properties", "-version"),
                    side.jvm() + " does not start");
            properties = fields(Files.readAllLines(settings, StandardCharsets.ISO_8859_1), "=");
        }
        return (jvm(properties) + " " + String.join(" ", side.jvmArgs())).strip();
    }

    private static String jvm(Map<?, ?> properties) {
        return properties.get("java.vm.name") + " " + properties.get("java.version");
    }

    private static String thisMachine() {
        return processor() + ", " + Runtime.getRuntime().availableProcessors() + " cores, "
                + System.getProperty("os.name");
    }

    /** Linux and Windows name the model. Elsewhere the architecture must do. */
    private static String processor() {
        String model;
        try {
            model = fields(Files.readAllLines(CPU_INFO), ":").get("model name");
        } catch (IOException notLinux) {
            model = System.getenv("PROCESSOR_IDENTIFIER");
        }
        return Objects.requireNonNullElse(model, System.getProperty("os.arch"));
    }

    private static Map<String, String> fields(List<String> lines, String separator) {
        return lines.stream()
                .map(line -> line.split(separator, 2))
                .filter(parts -> parts.length == 2)
                .collect(Collectors.toMap(
                        parts -> parts[0].strip(), parts -> parts[1].strip(), (first, later) -> first));
    }
}
