package quiver.harness.gate;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import quiver.harness.fork.Declared;
import quiver.harness.gate.LoopRewriter.Fixture;
import quiver.harness.jmh.Mode;
import quiver.harness.text.Text;

/**
 * One side's version of one benchmark, ready to take turns.
 *
 * @param rewritten the class path entry, ahead of the jar, with the rewritten loop and runner
 */
record Contender(Side side, Declared benchmark, Path rewritten, Set<Fixture> fixtures) {
    static Contender of(Side side, Declared benchmark, Workspace workspace) throws IOException {
        Path folder = workspace.newFolder();
        Set<Fixture> fixtures = EnumSet.noneOf(Fixture.class);
        rewrite(side, benchmark.generatedClass(), folder, (in, out) -> fixtures.addAll(LoopRewriter.rewrite(in, out)));
        rewrite(side, RunnerRewriter.CLASS, folder, (in, out) -> in.accept(new RunnerRewriter(out), 0));
        return new Contender(side, benchmark, folder, fixtures);
    }

    private static void rewrite(Side side, String className, Path folder, BiConsumer<ClassReader, ClassWriter> rewriter)
            throws IOException {
        String name = className.replace('.', '/') + ".class";
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        // A class loader also follows the manifest's Class-Path. It loads nothing.
        try (URLClassLoader jar =
                        new URLClassLoader(new URL[] {side.jar().toUri().toURL()}, null);
                InputStream original = jar.getResourceAsStream(name)) {
            if (original == null) {
                throw new IOException(side.jar() + " lists a benchmark but lacks " + Text.printable(name)
                        + ". Build it again from a clean folder.");
            }
            rewriter.accept(new ClassReader(original), writer);
        } catch (IllegalArgumentException e) {
            throw new IOException(
                    "Cannot read " + Text.printable(name) + " in " + side.jar() + " (" + e.getMessage()
                            + "). Compile the benchmarks for an older release of Java.",
                    e);
        }
        Files.createDirectories(folder.resolve(name).getParent());
        Files.write(folder.resolve(name), writer.toByteArray());
    }

    boolean has(Fixture fixture) {
        return fixtures.contains(fixture);
    }

    /** Whether its cost may change through an iteration of many operations. */
    boolean needsWholeIterations() {
        return has(Fixture.ITERATION) && benchmark.id().mode() != Mode.SINGLE_SHOT;
    }

    String iterationTime() {
        return Text.duration((double) benchmark.measurement().nanos());
    }

    /** The settings that keep the candidate's score from being compared with this one, such as "batchSize from 1 to 10". */
    List<String> settingsChangedIn(Contender candidate) {
        boolean timedIterations = needsWholeIterations() || candidate.needsWholeIterations();
        Map<String, String> after = candidate.settings(timedIterations);
        return settings(timedIterations).entrySet().stream()
                .filter(before -> !before.getValue().equals(after.get(before.getKey())))
                .map(before -> before.getKey() + " from " + before.getValue() + " to " + after.get(before.getKey()))
                .toList();
    }

    private Map<String, String> settings(boolean timedIterations) {
        Map<String, String> settings = new LinkedHashMap<>(benchmark.settings());
        // With one, JMH reads the clock around every invocation, and that time is in the score.
        settings.put("invocation fixtures", has(Fixture.INVOCATION) ? "some" : "none");
        if (timedIterations) {
            settings.put("iteration time", iterationTime());
        }
        return settings;
    }
}
