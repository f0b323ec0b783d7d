package quiver.harness.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import joptsimple.OptionParser;
import org.apache.commons.math3.util.FastMath;
import org.openjdk.jmh.generators.BenchmarkProcessor;
import org.openjdk.jmh.runner.Runner;

/** Builds the jar of a JMH project that knows nothing of the harness. */
public final class JmhJar {
    private JmhJar() {}

    /** The members go into the state class shop.Till. */
    public static Side build(Path parent, String role, String members) throws Exception {
        Path folder = Files.createDirectory(parent.resolve(role + " build"));
        Path source = Files.writeString(folder.resolve("Till.java"), """
                package shop;
                import org.openjdk.jmh.annotations.*;
                @State(Scope.Benchmark) @BenchmarkMode(Mode.AverageTime) public class Till { %s }
                """.formatted(members));
        Path classes = Files.createDirectory(folder.resolve("classes"));
        String classPath = home(Runner.class) + File.pathSeparator + home(BenchmarkProcessor.class);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-cp",
                                classPath,
                                "-processor",
                                BenchmarkProcessor.class.getName(),
                                "-d",
                                classes.toString(),
                                source.toString()))
                .isZero();

        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        home(Runner.class).toUri() + " "
                                + home(OptionParser.class).toUri() + " "
                                + home(FastMath.class).toUri());
        Path jar = folder.resolve("benchmarks.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(
                        new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
                Files.copy(file, out);
            }
        }
        return new Side(role, jar, List.of());
    }

    /** The jar or folder that a class came from. */
    public static Path home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
