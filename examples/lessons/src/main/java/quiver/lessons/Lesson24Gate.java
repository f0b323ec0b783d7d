package quiver.lessons;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import quiver.harness.gate.Findings;
import quiver.harness.gate.Gate;
import quiver.harness.gate.Schedule;
import quiver.harness.gate.Selection;
import quiver.harness.gate.Side;
import quiver.harness.gate.Workspace;
import quiver.harness.report.GateReport;
import quiver.harness.verdict.Rules;

/**
 * The gate measures a base and a candidate in turns, so that the machine's moods fall on both, until it can say whether
 * the candidate is worse. Here both are the benchmark of lesson 23, and a flag stands in for a careless commit.
 */
public final class Lesson24Gate {
    private Lesson24Gate() {}

    public static void main(String[] args) throws IOException {
        Path jar = Path.of(args.length > 0 ? args[0] : "target/lessons.jar");
        // Five short pairs keep the lesson quick. They are enough for bytes; for time, use Schedule.DEFAULT.
        Schedule schedule = new Schedule(10, 10, 15, Schedule.DEFAULT.timeout(), Duration.ZERO, Duration.ZERO, true);

        // @start region=gate
        Side base = new Side("base", jar, List.of());
        Side candidate = new Side("candidate", jar, List.of("-Dcareless=true")); // usually another jar
        try (Workspace workspace = new Workspace()) {
            Gate gate = new Gate(Rules.DEFAULT, schedule, System.err::println); // for its progress
            Findings findings = gate.run(base, candidate, Selection.ALL, workspace);
            new GateReport(findings, /* strict= */ false).writeTo(Path.of("target/gate"));
            System.out.println(findings.outcome(/* strict= */ false));
        }
        // @end
        System.out.println("Wrote target/gate/index.html");
    }
}

/* Prints:
REGRESSED
Wrote target/gate/index.html
*/
