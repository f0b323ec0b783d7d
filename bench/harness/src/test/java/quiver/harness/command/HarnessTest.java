package quiver.harness.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import jdk.jfr.Recording;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.harness.gate.JmhJar;
import quiver.harness.gate.Side;

/** Runs the harness as another project does: in a JVM of its own, in that project's folder, with no game library. */
class HarnessTest {
    private static final String AS_IF_SHADED = "-Djdk.util.jar.enableMultiRelease=false";

    private final List<String> classPath = new ArrayList<>(List.of(System.getProperty("java.class.path")));

    @TempDir
    Path scratch;

    private Path project;

    @BeforeEach
    void makeProject() throws IOException {
        assertThat(getClass().getResource("/com/artemis/World.class")).isNull();
        project = Files.createDirectory(scratch.resolve("my shop"));
    }

    @Test
    void gatesTheCurrentFolderEvenFromInsideTheCandidatesOwnJar() throws Exception {
        Path lean = JmhJar.build(scratch, "base", "@Benchmark public Object add() { return null; }")
                .jar();
        Path wasteful = JmhJar.build(scratch, "candidate", "@Benchmark public Object add() { return new byte[9000]; }")
                .jar();
        try (FileSystem shaded = FileSystems.newFileSystem(wasteful)) {
            PathUtils.copyDirectory(JmhJar.home(Harness.class).resolve("quiver"), shaded.getPath("/quiver"));
        }
        classPath.add(0, wasteful.toString());
        Files.writeString(project.resolve("gate.properties"), "build = cp source made.jar\njar = made.jar\n");
        Files.copy(lean, project.resolve("source"));
        run(0, List.of("git", "init", "-q"));
        run(0, List.of("git", "add", "."));
        run(
                0,
                List.of(
                        "git",
                        "-c",
                        "user.name=A",
                        "-c",
                        "user.email=a@example.org",
                        "commit",
                        "--no-gpg-sign",
                        "-qm",
                        "Open"));
        Files.copy(wasteful, project.resolve("source"), StandardCopyOption.REPLACE_EXISTING);

        JsonNode report = harness(1, "gate --base HEAD --error-rate 40 --max-pairs 3 --warmup-turns 2 --turns 2");

        assertThat(report.at("/benchmarks/0/allocation/change").asDouble()).isBetween(8900.0, 9100.0);
        assertThat(project.resolve("target/gate/summary.md")).content().contains("Gate failed");
    }

    @Test
    void readsResults() throws Exception {
        Files.writeString(project.resolve("r.csv"), """
                "Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit"
                "shop.Till.add","avgt",1,5,12.5,0.5,"ns/op"
                """);
        assertThat(harness(0, "results r.csv").at("/results/0/score").asDouble())
                .isEqualTo(12.5);
    }

    @Test
    void writesThePageOfARecording() throws Exception {
        try (Recording recording = new Recording()) {
            recording.enable("jdk.GarbageCollection");
            recording.start();
            System.gc();
            recording.dump(project.resolve("shop.jfr"));
        }
        assertThat(harness(0, "profile --jfr shop.jfr --out page")
                        .get("collections")
                        .asInt())
                .isPositive();
        assertThat(project.resolve("page/index.html")).content().contains("Profile of shop.jfr");
    }

    private JsonNode harness(int status, String words) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Side.java(), AS_IF_SHADED, "-cp", String.join(File.pathSeparator, classPath), Harness.class.getName()));
        command.addAll(List.of((words + " --json").split(" ", -1)));
        return new ObjectMapper().readTree(run(status, command));
    }

    private String run(int status, List<String> command) throws Exception {
        Path out = scratch.resolve("out");
        Path err = scratch.resolve("err");
        ProcessBuilder process = new ProcessBuilder(command).directory(project.toFile());
        int actual = process.redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start()
                .waitFor();
        assertThat(actual).as(Files.readString(err)).isEqualTo(status);
        return Files.readString(out);
    }
}
