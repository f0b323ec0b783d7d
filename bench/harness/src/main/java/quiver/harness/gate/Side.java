package quiver.harness.gate;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import quiver.harness.fork.Census;
import quiver.harness.fork.Declared;
import quiver.harness.fork.Mailbox;
import quiver.harness.jmh.BenchmarkId;

/**
 * One side of a comparison: an unmodified JMH jar that holds, or names in its manifest, all that it needs.
 *
 * @param role "base" or "candidate", for messages
 * @param jvmArgs added to those that each benchmark declares
 */
public record Side(String role, Path jar, List<String> jvmArgs) {
    /** Named, because loading it here would need JMH on the gate's own class path. */
    private static final String LAUNCHER = Mailbox.class.getPackageName() + ".Launcher";

    public Side {
        jvmArgs = List.copyOf(jvmArgs);
    }

    /** Every benchmark, in every mode and with every combination of params. */
    Map<BenchmarkId, Declared> list(Map<String, List<String>> params, Workspace workspace) throws IOException {
        if (!Files.isRegularFile(jar)) {
            throw new NoSuchFileException(jar.toString());
        }
        Mailbox mailbox = new Mailbox(workspace.newFolder());
        if (workspace.await(launch(new Census(params), mailbox, workspace)) != 0) {
            String cause = Logs.tail(Files.exists(mailbox.cause()) ? mailbox.cause() : mailbox.log());
            throw new IOException(jar + " is not a JMH jar with its dependencies and META-INF/BenchmarkList ("
                    + cause.lines().limit(2).collect(Collectors.joining(" ")) + ").");
        }
        Map<BenchmarkId, Declared> benchmarks = new LinkedHashMap<>();
        for (Declared benchmark : mailbox.take(Declared[].class)) {
            benchmarks.put(benchmark.id(), benchmark);
        }
        return benchmarks;
    }

    Process launch(Serializable request, Mailbox mailbox, Workspace workspace) throws IOException {
        mailbox.put(request);
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djmh.ignoreLock=true",
                "-Djava.io.tmpdir=" + mailbox.folder(),
                "-cp",
                harnessClasses() + File.pathSeparator + jar.toAbsolutePath(),
                LAUNCHER,
                mailbox.folder().toString());
        return workspace.start(java, mailbox.log());
    }

    private static Path harnessClasses() throws IOException {
        try {
            return Path.of(Mailbox.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException("Cannot find the harness's own jar.", e);
        }
    }
}
