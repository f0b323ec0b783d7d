package quiver.harness.stacks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplanationTest {
    @Test
    void namesTheOwnMethodsThatGrewPerOperation() throws IOException {
        Stacks base =
                new Stacks(Map.of(List.of("a.B.run", "a.B.same"), 80.0, List.of("a.B.run", "a.B.sort"), 20.0), 500);
        Stacks candidate = new Stacks(
                Map.of(
                        List.of("a.B.run", "a.B.same"), 81.0,
                        List.of("a.B.run", "a.B.sort"), 20.0,
                        List.of("a.B.run", "a.B.sort", "java.util.Arrays.sort"), 30.0,
                        List.of("a.B.run", "a.B.log"), 10.0),
                500);
        Explanation explanation = Explanation.of(Stacks.Resource.TIME, base, candidate);
        assertThat(explanation.grown())
                .containsExactly(new Explanation.Growth("a.B.sort", 20, 50), new Explanation.Growth("a.B.log", 0, 10));
        assertThat(explanation.flameGraph()).contains("java.util.Arrays.sort");
    }

    @Test
    void aRecordingCountsWaitsInsideJmhsLoopOnly(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("a.jfr");
        try (Recording recording = new Recording()) {
            recording.enable("jdk.ThreadSleep").withStackTrace().withoutThreshold();
            recording.start();
            pause();
            sample_jmhStub();
            recording.dump(file);
        }
        Stacks stacks = Stacks.read(file, Stacks.Resource.TIME, 70);
        assertThat(stacks.samples()).isEqualTo(1);
        assertThat(stacks.byMethod()).containsExactly(Map.entry(getClass().getName() + ".pause", 70.0));
    }

    private static void sample_jmhStub() throws InterruptedException {
        pause();
    }

    private static void pause() throws InterruptedException {
        Thread.sleep(2);
    }
}
