package quiver.harness.calibration;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Gate;
import quiver.harness.gate.Schedule;
import quiver.harness.gate.Selection;
import quiver.harness.gate.Shard;
import quiver.harness.gate.Side;
import quiver.harness.gate.Workspace;
import quiver.harness.verdict.Judgement;

/** Runs trials on the subjects' jar with the gate's default schedule. Each blocks for up to five minutes. */
public record Experiment(Path subjects, boolean withUsualRules) implements Calibration.Trials {
    @Override
    public Trial run(Setting setting) throws IOException {
        Side base = new Side("base", subjects, List.of(Setting.Planted.NOTHING.jvmArg()));
        Side candidate =
                new Side("candidate", subjects, List.of(setting.planted().jvmArg()));
        Selection selection =
                new Selection(List.of(Pattern.compile(setting.regex())), List.of(), Map.of(), Shard.WHOLE);
        try (Workspace workspace = new Workspace();
                Load unused = new Load(setting.loaded() ? Runtime.getRuntime().availableProcessors() : 0)) {
            long began = System.nanoTime();
            Findings findings = new Gate(setting.rules(), Schedule.DEFAULT.withoutFlameGraphs(), line -> {})
                    .run(base, candidate, selection, workspace);
            double seconds = (System.nanoTime() - began) / 1e9;
            if (!findings.failures().isEmpty()) {
                throw new IOException(
                        setting.label() + ": " + findings.failures().get(0).message());
            }
            Judgement judgement = findings.judged().get(0).judgement();
            return new Trial(
                    setting,
                    judgement.verdict(),
                    judgement.time().mean(),
                    judgement.pairChanges().stream()
                            .map(percent -> Math.log1p(percent / 100))
                            .toList(),
                    seconds,
                    withUsualRules ? UsualRules.run(base, candidate, setting.regex(), workspace) : null);
        }
    }
}
