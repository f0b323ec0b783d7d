package quiver.harness.gate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.harness.fork.Census;
import quiver.harness.fork.Declared;
import quiver.harness.jmh.BenchmarkId;

/**
 * One side of a comparison: an unmodified JMH jar that holds, or names in its manifest, all that it needs.
 *
 * @param role "base" or "candidate", for messages
 * @param jvmArgs added to those that each benchmark declares
 * @param jvm the java command of the JDK to run on; null for the gate's own, or the one that a benchmark declares
 */
public record Side(
        String role,
        Path jar,
        List<String> jvmArgs,
        @Nullable Path jvm) {

    public Side {
        jvmArgs = List.copyOf(jvmArgs);
    }

    public Side(String role, Path jar, List<String> jvmArgs) {
        this(role, jar, jvmArgs, null);
    }

    /** The command that starts a JVM like this one. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** Whether the other side has the same JDK and flags. */
    boolean runsLike(Side other) {
        return jvmArgs.equals(other.jvmArgs) && Objects.equals(jvm, other.jvm);
    }

    /** Every benchmark, in every mode and with every combination of params. */
    Map<BenchmarkId, Declared> list(Map<String, List<String>> params, Workspace workspace) throws IOException {
        if (!Files.isRegularFile(jar)) {
            throw new NoSuchFileException(jar.toString());
        }
        try (Host host = new Host(this, List.of(), workspace);
                Errand census = new Errand(host, new Census(params), workspace)) {
            try {
                census.accept().close();
            } catch (IOException lost) {
                host.awaitDeath();
                String otherCause = jvm == null ? "" : ", or " + jvm + " is not Java 17 or newer";
                throw new IOException(
                        jar + " is not a JMH jar with its dependencies and META-INF/BenchmarkList" + otherCause + " ("
                                + census.cause() + ").",
                        lost);
            }
            Map<BenchmarkId, Declared> benchmarks = new LinkedHashMap<>();
            for (Declared benchmark : census.mailbox().take(Declared[].class)) {
                benchmarks.put(benchmark.id(), benchmark);
            }
            return benchmarks;
        }
    }
}
