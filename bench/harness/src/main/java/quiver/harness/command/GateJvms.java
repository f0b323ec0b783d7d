package quiver.harness.command;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.harness.gate.Side;

/** The options that give one side a JDK or flags of its own. */
final class GateJvms {
    @Option(names = "--base-jvm", paramLabel = "JDK", description = "The base's JDK: its folder or its java command.")
    @Nullable
    Path baseJvm;

    @Option(names = "--candidate-jvm", paramLabel = "JDK", description = "The same for the candidate.")
    @Nullable
    Path candidateJvm;

    @Option(names = "--base-jvm-arg", paramLabel = "ARG", description = "An argument for the base's JVMs alone.")
    List<String> baseArgs = new ArrayList<>();

    @Option(names = "--candidate-jvm-arg", paramLabel = "ARG", description = "The same for the candidate.")
    List<String> candidateArgs = new ArrayList<>();

    /** Whether any of these options is given, in which case both sides may be the same jar. */
    boolean given() {
        return baseJvm != null || candidateJvm != null || !baseArgs.isEmpty() || !candidateArgs.isEmpty();
    }

    /** The side's jar as the base, with the base's JVM. */
    Side base(Side side) {
        return run("base", side, baseJvm, baseArgs);
    }

    /** The side's jar as the candidate, with the candidate's JVM. */
    Side candidate(Side side) {
        return run("candidate", side, candidateJvm, candidateArgs);
    }

    private static Side run(String role, Side side, @Nullable Path jdk, List<String> args) {
        List<String> all = Stream.concat(side.jvmArgs().stream(), args.stream()).toList();
        return new Side(role, side.jar(), all, jdk == null ? null : javaOf(jdk));
    }

    private static Path javaOf(Path jdk) {
        String name = File.separatorChar == '/' ? "java" : "java.exe";
        Path java = Files.isDirectory(jdk) ? jdk.resolve("bin").resolve(name) : jdk;
        if (!Files.isRegularFile(java) || !Files.isExecutable(java)) {
            throw new IllegalArgumentException(
                    jdk + " is neither a JDK's folder, with bin/" + name + " in it, nor a java command.");
        }
        return java.toAbsolutePath();
    }
}
