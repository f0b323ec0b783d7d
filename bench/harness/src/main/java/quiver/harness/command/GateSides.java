package quiver.harness.command;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.harness.gate.BuildSettings;
import quiver.harness.gate.Project;
import quiver.harness.gate.Side;
import quiver.harness.gate.Workspace;

/** The options that say what the gate compares, and how to build it. */
@SuppressWarnings("NullAway.Init")
final class GateSides {
    // Picocli would ask for a required option under the subcommand too.
    @Option(names = "--base", paramLabel = "REF|JAR", description = "A Git commit, or a JMH jar (required).")
    @Nullable
    String base;

    @Option(
            names = "--candidate",
            paramLabel = "JAR",
            description = "A JMH jar (default: the project, built as it stands).")
    @Nullable
    Path candidate;

    @Option(
            names = "--project",
            paramLabel = "DIR",
            description = "The project to build (default: the current folder).")
    Path folder = Path.of("").toAbsolutePath();

    @Option(
            names = "--build",
            paramLabel = "COMMAND",
            description = "What builds it (default: build in its " + BuildSettings.FILE + ", or " + BuildSettings.USUAL_COMMAND + ").")
    @Nullable
    String build;

    @Option(
            names = "--jar",
            paramLabel = "PATH",
            description = "What the build makes, or a glob for it (default: jar in its " + BuildSettings.FILE + ", or " + BuildSettings.USUAL_JAR + ").")
    @Nullable
    String jar;

    @Option(
            names = "--jvm-arg",
            paramLabel = "ARG",
            description = "An argument for every fork's JVM, as in --jvm-arg=-Xmx1g.")
    List<String> jvmArgs = new ArrayList<>();

    Side base(Workspace workspace, Consumer<String> progress) throws IOException {
        if (base == null) {
            throw new IllegalArgumentException("Name a commit or a JMH jar to compare with, as in --base main.");
        }
        if (base.toLowerCase(Locale.ROOT).endsWith(".jar") || new File(base).isFile()) {
            checkSurvivesTheBuild(Path.of(base));
            return new Side("base", Path.of(base), jvmArgs);
        }
        return build("base", project().at(base, workspace), workspace, progress);
    }

    Side candidate(Workspace workspace, Consumer<String> progress) throws IOException {
        return candidate == null
                ? build("candidate", project(), workspace, progress)
                : new Side("candidate", candidate, jvmArgs);
    }

    private Side build(String role, Project project, Workspace workspace, Consumer<String> progress)
            throws IOException {
        progress.accept("Building the " + role + " ...");
        return new Side(role, project.build(role, workspace), jvmArgs);
    }

    private void checkSurvivesTheBuild(Path baseJar) throws IOException {
        if (candidate == null && Files.exists(baseJar)) {
            for (Path built : project().jars()) {
                if (Files.isSameFile(baseJar, built)) {
                    throw new IllegalArgumentException("Building the candidate would overwrite " + baseJar
                            + ". Copy it elsewhere, and name the copy.");
                }
            }
        }
    }

    private Project project() throws IOException {
        return new Project(folder, build, jar);
    }
}
