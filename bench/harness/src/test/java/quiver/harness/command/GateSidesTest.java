package quiver.harness.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
