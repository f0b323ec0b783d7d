package quiver.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.harness.gate.Project;
import quiver.harness.gate.Side;
import quiver.harness.gate.Workspace;

/** The options that say what the gate compares, and how to build it. */
@SuppressWarnings("NullAway.Init")
final class GateSides {
    private static final String USUAL_BUILD = "mvn -B -q -DskipTests package";
    static final Path USUAL_JAR = Path.of("target", "benchmarks.jar");
    private static final String QUIVER_BUILD = "mvn -B -q -Dquick -DskipTests -pl bench/suites -am package";
    private static final Path QUIVER_JAR = Path.of("bench", "suites").resolve(USUAL_JAR);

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
            description = "The project to build (default: this checkout of Quiver).")
    @Nullable
    Path folder;

    @Option(
            names = "--build",
            paramLabel = "COMMAND",
            description = "What builds it (with --project: " + USUAL_BUILD + ").")
    @Nullable
    String build;

    @Option(
            names = "--jar",
            paramLabel = "PATH",
            description = "What the build makes (with --project: target/benchmarks.jar).")
    @Nullable
    Path jar;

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

    private Project project() {
        Project defaults = folder == null
                ? new Project(quiverRoot("--project"), QUIVER_BUILD, QUIVER_JAR)
                : new Project(folder, USUAL_BUILD, USUAL_JAR);
        return new Project(
                defaults.folder(),
                Objects.requireNonNullElse(build, defaults.buildCommand()),
                Objects.requireNonNullElse(jar, defaults.jar()));
    }

    /** The checkout that this command was started from. The option is the way to do without one. */
    static Path quiverRoot(String option) {
        String suites = System.getProperty("quiver.suites");
        if (suites == null) {
            throw new IllegalStateException(
                    "There is no project to build. Give " + option + ", or start this command with ./quiver.");
        }
        return Path.of(suites, "../".repeat(QUIVER_JAR.getNameCount())).normalize();
    }
}
