package quiver.harness.calibration;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import quiver.harness.gate.Side;
import quiver.harness.gate.Workspace;
import quiver.harness.results.ResultFile;
import quiver.harness.results.Score;

/**
 * Two plain JMH runs in average-time mode, the base's and then the candidate's, as most projects compare them. Immutable.
 *
 * @param seconds the time that both runs took
 */
public record UsualRules(Score base, Score candidate, double seconds) {
    private static final double THRESHOLD = 1.1;
    private static final List<String> JMH_OPTIONS =
            List.of("-f", "2", "-wi", "2", "-w", "150ms", "-i", "5", "-r", "150ms", "-tu", "ns", "-foe", "true");

    static UsualRules run(Side base, Side candidate, String regex, Workspace workspace) throws IOException {
        long began = System.nanoTime();
        Score before = score(base, regex, workspace);
        Score after = score(candidate, regex, workspace);
        return new UsualRules(before, after, (System.nanoTime() - began) / 1e9);
    }

    boolean exceedsThreshold() {
        return candidate.value() > THRESHOLD * base.value();
    }

    /** Whether JMH's 99.9% interval for the candidate lies wholly above the base's. */
    boolean intervalsPart() {
        return candidate.value() - candidate.error() > base.value() + base.error();
    }

    private static Score score(Side side, String regex, Workspace workspace) throws IOException {
        Path folder = workspace.newFolder();
        Path results = folder.resolve("results.json");
        ProcessBuilder jmh = new ProcessBuilder(Side.java(), "-Djava.io.tmpdir=" + folder);
        jmh.command().addAll(side.jvmArgs());
        jmh.command().addAll(List.of("-cp", side.jar().toString(), "org.openjdk.jmh.Main", regex));
        jmh.command().addAll(JMH_OPTIONS);
        jmh.command().addAll(List.of("-rf", "json", "-rff", results.toString()));
        workspace.run(jmh, "JMH failed on " + side.jar());
        return ResultFile.read(results).results().get(0).score();
    }
}
