package quiver.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The clone or the unpacked archive that the launcher belongs to, and the defaults that follow from it. */
record Installation(Path home) {
    private static final List<String> SIGNS_OF_A_PROJECT =
            List.of("pom.xml", "build.gradle", "build.gradle.kts", "gate.properties", ".git");

    /** Empty unless a launcher started this JVM. */
    static Optional<Installation> find() {
        return Optional.ofNullable(System.getProperty("quiver.home"))
                .map(Path::of)
                .map(Installation::new);
    }

    Path jvmArguments() {
        return home.resolve("profiles/jvm.args");
    }

    String suitesClassPath() {
        return isClone()
                ? home.resolve("bench/suites/target/benchmarks.jar").toString()
                : home.resolve("lib") + File.separator + "*";
    }

    /** Tells the harness's commands where the subjects are, and has a clone gate itself if no other project is here. */
    @Nullable
    String defaultOf(ArgSpec argument) {
        return switch (argument instanceof OptionSpec option ? option.longestName() : "") {
            case "--subjects" ->
                home.resolve(isClone() ? "bench/subjects/target/subjects.jar" : "subjects.jar")
                        .toString();
            case "--project" -> isClone() && !isInAProject() ? home.toString() : null;
            default -> null;
        };
    }

    private boolean isClone() {
        return Files.exists(home.resolve("pom.xml"));
    }

    private static boolean isInAProject() {
        return SIGNS_OF_A_PROJECT.stream().map(Path::of).anyMatch(Files::exists);
    }
}
