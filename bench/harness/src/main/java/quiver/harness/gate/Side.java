package quiver.harness.gate;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
}
