package quiver.harness.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import quiver.harness.gate.Workspace;
import quiver.harness.git.Commit;
import quiver.harness.git.SampleRepository;
import quiver.harness.policy.Acceptance;
import quiver.harness.policy.PolicyFile;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The sample builds are POSIX commands")
class GateSidesTest {
    private SampleRepository repository;
    private String first;
    private String second;

    @BeforeEach
    void acceptTwoChanges(@TempDir Path folder) throws IOException {
        repository = SampleRepository.in(folder);
        first = repository.commit("gate.properties", "build = touch b.jar\njar = b.jar");
        second = repository.commit(PolicyFile.NAME, accept("old"));
        repository.commit(PolicyFile.NAME, accept("old") + accept("new"));
    }

    @Test
    void onlyAcceptancesSinceTheBaseCount() throws IOException {
        assertThat(reasons("--base", "HEAD")).isEmpty();
        assertThat(reasons("--base", second)).containsExactly("new");
        assertThat(reasons("--base", first)).containsExactly("old", "new");
        assertThat(reasons("--base", first, "--candidate", second)).containsExactly("old");
    }

    @Test
    void aBranchGainsNothingFromEntriesThatTheBaseHasDeleted() throws IOException {
        String branch = repository.git("rev-parse", "HEAD").strip();
        repository.git("checkout", "-q", "--detach", second);
        String tidied = repository.commit(PolicyFile.NAME, "");

        assertThat(reasons("--base", tidied, "--candidate", branch)).containsExactly("new");
    }

    @Test
    void anEditedAcceptanceGetsANote() throws IOException {
        repository.commit(PolicyFile.NAME, accept("old") + accept("newer"));

        assertThat(build("--base", "HEAD^").notes()).singleElement().asString().contains("edit of a spent one");
    }

    @Test
    void jarsOfNoCommitAreKnownByTheirClassesAndArguments() throws IOException {
        String same = fingerprint("code", "Monday", "-Da");

        assertThat(fingerprint("code", "Tuesday", "-Da")).isEqualTo(same);
        assertThat(fingerprint("other code", "Monday", "-Da")).isNotEqualTo(same);
        assertThat(fingerprint("code", "Monday", "-Db")).isNotEqualTo(same);
    }

    private String fingerprint(String code, String manifest, String jvmArg) throws IOException {
        Path jar = repository.folder().resolve("a.jar");
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Files.writeString(zip.getPath("Till.class"), code);
            Files.writeString(zip.getPath("MANIFEST.MF"), manifest);
        }
        return build("--base", "HEAD", "--candidate", jar.toString(), "--jvm-arg=" + jvmArg)
                .fingerprint();
    }

    @Test
    void againstAJarTheyCountOnlyIfItsCommitIsNamed() throws IOException {
        assertThat(reasons("--base", "a.jar")).isEmpty();
        assertThat(build("--base", "a.jar").notes()).singleElement().asString().contains("--base-commit");
        assertThat(reasons("--base", "a.jar", "--base-commit", second)).containsExactly("new");
    }

    @Test
    void theCandidatesCommitKnowsItsWayToTheBaseAndWhetherItWasEdited() throws IOException {
        assertThat(build("--base", first).provenance().commit())
                .extracting(Commit::modified, Commit::ancestors)
                .containsExactly(false, List.of(second, first));
        Files.writeString(repository.folder().resolve(PolicyFile.NAME), "");
        assertThat(build("--base", first).provenance().commit())
                .extracting(Commit::modified)
                .isEqualTo(true);
    }

    private static String accept(String reason) {
        return "[[accept]]\nbenchmark = 'Till.add'\ntime = '10%'\nreason = '" + reason + "'\n";
    }

    private List<String> reasons(String... options) throws IOException {
        return build(options).policy().acceptances().stream()
                .map(Acceptance::reason)
                .toList();
    }

    private GateSides.Sides build(String... options) throws IOException {
        GateSides sides = CommandLine.populateCommand(new GateSides(), options);
        sides.project.folder = repository.folder();
        try (Workspace workspace = new Workspace()) {
            return sides.build(workspace, line -> {});
        }
    }
}
