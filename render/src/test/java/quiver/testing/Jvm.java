package quiver.testing;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.condition.OS;

/** Starts a class of the tests in a process of its own, with no desktop unless one is added. */
public final class Jvm {
    private Jvm() {}

    /** Its standard error is merged into its standard output. */
    public static ProcessBuilder of(Class<?> main, String... jvmOptions) {
        return of(main.getName(), System.getProperty("java.class.path"), jvmOptions);
    }

    /** The same for a source file outside the build, with a folder of its resources. */
    public static ProcessBuilder ofSource(Path source, Path resources) {
        return of(source.toString(), resources + File.pathSeparator + System.getProperty("java.class.path"));
    }

    private static ProcessBuilder of(String main, String classPath, String... jvmOptions) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-cp", classPath));
        if (OS.MAC.isCurrentOs()) {
            command.add("-XstartOnFirstThread");
        }
        command.addAll(List.of(jvmOptions));
        command.add(main);
        ProcessBuilder process = new ProcessBuilder(command).redirectErrorStream(true);
        process.environment()
                .keySet()
                .removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR"));
        return process;
    }

    /** Everything that a process prints until it ends. */
    public static String outputOf(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
