package quiver.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quiver.budget.Breach;
import quiver.harness.text.Text;

/** How a run fared against the budget in a file. */
record BudgetResult(String file, boolean held, List<Breach> breaches) {
    private static final int BROKEN = 1;

    /** Tells of each breach on standard error, where it shows even if the result is piped, and gives the exit status. */
    static int announce(@Nullable BudgetResult result, PrintWriter err) {
        if (result == null || result.held) {
            return 0;
        }
        result.breaches.forEach(breach -> err.println("quiver: over budget: " + Text.printable(breach.message())));
        err.flush();
        return BROKEN;
    }

    String headline() {
        return "Budget " + file
                + (held
                        ? " held."
                        : " broken: "
                                + breaches.stream()
                                        .map(breach -> Text.printable(breach.subject()) + " " + breach.key())
                                        .collect(Collectors.joining(", "))
                                + ".");
    }
}
