package quiver.harness.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.harness.git.SampleRepository;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The sample builds are POSIX commands")
class ProjectTest {
    @TempDir
    Path repository;

    private Path module;

    @BeforeEach
    void commitThenEdit() throws Exception {
        module = Files.createDirectory(repository.resolve("my module"));
        Files.writeString(module.resolve("source"), "committed");
        git("init", "-q");
        git("add", ".");
        commit();
        Files.writeString(module.resolve("source"), "edited");
        git("add", ".");
    }

    @Test
    void buildsACommitAwayFromTheWorkingTree() throws Exception {
        Path jar;
        try (Workspace workspace = new Workspace()) {
            jar = project("cp source b.jar").at("HEAD", workspace).build("base", workspace);
            assertThat(jar).hasContent("committed");
        }
        assertThat(jar).doesNotExist();
        assertThat(git("status", "--porcelain").lines()).containsExactly("M  \"my module/source\"");
        assertThat(git("worktree", "list")).hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({
        "nowhere, true, neither a jar nor a commit",
        "HEAD, echo no compiler; false, no compiler",
        "HEAD, true, did not make b.jar"
    })
    void saysWhyThereIsNoJar(String ref, String command, String cause) throws IOException {
        try (Workspace workspace = new Workspace()) {
            assertThatThrownBy(() -> project(command).at(ref, workspace).build("base", workspace))
                    .hasMessageContaining(cause);
        }
    }

    @Test
    void eachSideIsBuiltByItsOwnSettingsOrElseTheCandidates() throws Exception {
        Path settings = module.resolve(BuildSettings.FILE);
        Files.writeString(settings, "\uFEFFbuild = cp source shop-1.jar\r\njar = shop-1.jar \r\n");
        git("add", ".");
        commit();
        Files.writeString(settings, "build = mkdir out; cp source out/shop-2.jar\njar = */shop-*.jar");
        Project project = new Project(module, null, null);
        try (Workspace workspace = new Workspace()) {
            assertThat(project.at("HEAD", workspace).build("base", workspace)).hasFileName("shop-1.jar");
            assertThat(project.at("HEAD~", workspace).build("base", workspace))
                    .hasFileName("shop-2.jar")
                    .hasContent("committed");
        }
    }

    @Test
    void aGlobTakesTheJarThatTheBuildWroteAndNeverGuesses() throws IOException {
        Files.writeString(module.resolve("shop-9.jar"), "stale");
        try (Workspace workspace = new Workspace()) {
            assertThat(new Project(module, "cp source shop-2.jar", "./shop-*.jar").build("candidate", workspace))
                    .hasContent("edited");
            assertThatThrownBy(() -> new Project(module, "true", "**.jar").build("candidate", workspace))
                    .hasMessageContaining("matches [shop-2.jar, shop-9.jar]");
        }
    }

    private void commit() throws Exception {
        git("commit", "-qm.");
    }

    private Project project(String command) throws IOException {
        return new Project(module, command, "b.jar");
    }

    private String git(String... arguments) throws IOException {
        return new SampleRepository(repository).git(arguments);
    }
}
