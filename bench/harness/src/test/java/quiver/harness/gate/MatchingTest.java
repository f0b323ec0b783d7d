package quiver.harness.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static quiver.harness.report.Runs.id;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import quiver.harness.fork.Declared;
import quiver.harness.policy.Acceptance;
import quiver.harness.policy.Policy;
import quiver.harness.policy.Target;
import quiver.harness.report.GateReport;
import quiver.harness.verdict.Rules;

class MatchingTest {
    @Test
    void onlyTheAcceptedRemovalAndSettingsPass() {
        Policy policy = new Policy(
                List.of(),
                List.of(new Acceptance(new Target("Till.old*", Map.of()), "Unused", 0, null, null, true, true)));
        Findings found = new Findings(
                Rules.DEFAULT,
                List.of(),
                List.of(),
                List.of(
                        failure("oldAdd", Failure.Kind.VANISHED),
                        failure("oldPay", Failure.Kind.CRASHED),
                        failure("add", Failure.Kind.VANISHED),
                        failure("oldSum", Failure.Kind.SETTINGS_DIFFER),
                        failure("sum", Failure.Kind.SETTINGS_DIFFER)));
        Findings accepted = new Matching(Map.of(), Set.of(), policy).accept(found);
        assertThat(accepted.failures()).extracting(Failure::id).containsExactly(id("oldPay"), id("add"), id("sum"));
        assertThat(new GateReport(accepted, true).toMarkdown())
                .contains("1 settings differ, 1 removed, 1 accepted", "Unused");
    }

    @Test
    void aRenamedBenchmarkMeetsItsFormerSelfAndIsSelectedByEitherName() {
        Policy policy = new Policy(
                List.of(),
                List.of(new Acceptance(new Target("add", Map.of()), "Clearer", 0, null, "sum", false, false)));
        Declared.Iterations once = new Declared.Iterations(1, 1);
        Declared old = new Declared(id("add"), "", once, once, false, Map.of());
        Matching matching = new Matching(Map.of(id("add"), old), Set.of(id("sum")), policy);
        assertThat(matching.base()).isEqualTo(Map.of(id("sum"), old));
        for (String name : List.of("add", "sum")) {
            Selection selection = new Selection(List.of(Pattern.compile(name)), List.of(), Map.of(), Shard.WHOLE);
            assertThat(selection.suite(matching.base().keySet(), Set.of(id("sum")), matching::inBase))
                    .containsExactly(id("sum"));
        }
    }

    private static Failure failure(String method, Failure.Kind kind) {
        return new Failure(id(method), kind, "", "");
    }
}
