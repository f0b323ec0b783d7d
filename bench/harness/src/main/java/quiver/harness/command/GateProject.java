package quiver.harness.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.harness.gate.BuildSettings;
import quiver.harness.gate.Project;

/** The options that say where a project is, and how to build and run it. */
final class GateProject {
    @Option(
            names = "--project",
            paramLabel = "DIR",
            description = "The project to build (default: the current folder).")
    Path folder = Path.of("").toAbsolutePath();

    @Option(
            names = "--build",
            paramLabel = "COMMAND",
            description = "What builds it (default: build in its " + BuildSettings.FILE + ", or "
                    + BuildSettings.USUAL_COMMAND + ").")
    @Nullable
    String build;

    @Option(
            names = "--jar",
            paramLabel = "PATH",
            description = "What the build makes, or a glob for it (default: jar in its " + BuildSettings.FILE + ", or "
                    + BuildSettings.USUAL_JAR + ").")
    @Nullable
    String jar;

    @Option(
            names = "--jvm-arg",
            paramLabel = "ARG",
            description = "An argument for every fork's JVM, as in --jvm-arg=-Xmx1g.")
    List<String> jvmArgs = new ArrayList<>();

    Project open() throws IOException {
        return new Project(folder, build, jar);
    }
}
