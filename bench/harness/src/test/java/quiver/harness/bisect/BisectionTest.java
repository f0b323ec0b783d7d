package quiver.harness.bisect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Project;
import quiver.harness.gate.Selection;
import quiver.harness.gate.Side;
import quiver.harness.gate.Workspace;
import quiver.harness.git.Commit;
import quiver.harness.git.SampleRepository;
import quiver.harness.report.Runs;

/** Commits and builds are real. Each "jar" holds its own time, so that no verdict depends on the machine. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The sample builds are POSIX commands")
class BisectionTest {
    private final List<String> progress = new ArrayList<>();
    private SampleRepository repository;

    @BeforeEach
    void init(@TempDir Path folder) throws IOException {
        repository = SampleRepository.in(folder);
    }

    @Test
    void buildsEachCommitOnceAndStepsAroundOneThatIsBroken() throws IOException {
        List<String> line = commits("100", "100", "100", "100", "broken", "100", "150", "150");
        Culprit culprit = bisect(line.get(0));
        assertThat(culprit.commit().map(Commit::id)).contains(line.get(6));
        assertThat(culprit.change()).isEqualTo(50);
        assertThat(culprit.skipped()).extracting(it -> it.commit().id()).containsExactly(line.get(4));
        assertThat(progress)
                .filteredOn(it -> it.startsWith("Building"))
                .doesNotHaveDuplicates()
                .hasSizeLessThan(8);
    }

    @Test
    void namesNoCommitWhenABrokenOneMayHaveDoneIt() throws IOException {
        List<String> line = commits("100", "broken", "150");
        Culprit culprit = bisect(line.get(0));
        assertThat(culprit.commit()).isEmpty();
        assertThat(culprit.suspects()).extracting(Commit::id).containsExactly(line.get(1), line.get(2));
    }

    @Test
    void namesNoCommitForADrift() throws IOException {
        assertThat(bisect(commits("100", "104", "108", "112").get(0)).commit()).isEmpty();
    }

    @Test
    void looksInsideAMergedBranch() throws IOException {
        String good = commits("100").get(0);
        List<String> branch = commits("101", "150", "151");
        repository.git("checkout", "-q", "--detach", good);
        repository.commit("other", "");
        repository.git("merge", "-q", "--no-ff", "-m", "Merge", branch.get(2));
        Culprit culprit = bisect(good);
        assertThat(culprit.commit().map(Commit::id)).contains(branch.get(1));
        assertThat(culprit.merges()).extracting(Commit::subject).containsExactly("Merge");
    }

    @Test
    void refusesEndsWithNothingBetweenThem() throws IOException {
        List<String> line = commits("100", "101");
        assertThatThrownBy(() -> bisect(line.get(0))).hasMessageContaining("No selected benchmark regressed");
        repository.git("checkout", "-q", line.get(0));
        assertThatThrownBy(() -> bisect(line.get(1))).hasMessageContaining("must be an ancestor");
    }

    @Test
    void theSearchAgreesWithAWalkAlongTheLine() throws IOException {
        Random random = new Random(8);
        for (int round = 0; round < 500; round++) {
            int size = random.nextInt(1, 20);
            int firstSlow = random.nextInt(size);
            List<String> line =
                    IntStream.range(0, size).mapToObj(Integer::toString).toList();
            Set<String> broken = line.stream()
                    .limit(size - 1)
                    .filter(it -> random.nextInt(4) == 0)
                    .collect(Collectors.toSet());
            int from = firstSlow;
            int to = firstSlow;
            while (from > 0 && broken.contains(line.get(from - 1))) {
                from--;
            }
            while (broken.contains(line.get(to))) {
                to++;
            }
            Search.Found found = Search.find("good", line, commit -> {
                if (broken.contains(commit)) {
                    return Search.Answer.UNTESTABLE;
                }
                return Integer.parseInt(commit) < firstSlow ? Search.Answer.FAST : Search.Answer.SLOW;
            });
            assertThat(found.suspects()).isEqualTo(line.subList(from, to + 1));
        }
    }

    private List<String> commits(String... times) throws IOException {
        List<String> ids = new ArrayList<>();
        for (String time : times) {
            ids.add(repository.commit("time", time));
        }
        return ids;
    }

    private Culprit bisect(String good) throws IOException {
        try (Workspace workspace = new Workspace()) {
            Project project = new Project(repository.folder(), "grep -v broken time > b.jar", "b.jar");
            return new Bisection(
                            (base, candidate, selection, policy, explain) -> compare(base, candidate),
                            progress::add,
                            project,
                            List.of(),
                            workspace)
                    .run(good, "HEAD", Selection.ALL);
        }
    }

    private static Findings compare(Side base, Side candidate) throws IOException {
        double ratio = Double.parseDouble(Files.readString(candidate.jar()))
                / Double.parseDouble(Files.readString(base.jar()));
        return Runs.findings(Runs.judged("add", 100 * (ratio - 1)));
    }
}
