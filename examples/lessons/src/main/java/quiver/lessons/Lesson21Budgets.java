package quiver.lessons;

import java.util.Locale;
import quiver.budget.Breach;
import quiver.budget.Budget;
import quiver.budget.BudgetWatch;
import quiver.stats.Cost;
import quiver.stats.FrameStats;
import quiver.world.QuiverWorld;

/** What each system costs, and a budget that keeps it so. Times vary from run to run, but bytes are exact. */
public final class Lesson21Budgets {
    private Lesson21Budgets() {}

    public static void main(String[] args) {
        QuiverWorld world = Herd.build(/* careless= */ true);

        // @start region=stats
        FrameStats stats = FrameStats.record(world);
        play(world, 600);
        stats.endWarmup();
        play(world, 600);
        for (Cost cost : stats.systems()) {
            print(cost.name(), cost.meanMicros(), cost.percentileMicros(99), cost.allocatedBytes() / cost.frames());
        }
        // @end

        // In a test, this is all there is to it. A breach is an AssertionError.
        // @start region=assert
        Budget budget = Budget.parse("""
                frame.allocatedBytes = 0
                systems.Census.allocatedBytes = 0
                """);
        budget.assertHolds(Herd.build(/* careless= */ false));
        // @end
        System.out.println("The careful herd makes no garbage. The careless one:");

        // @start region=watch
        BudgetWatch watch = budget.watch(stats); // after the warm-up
        play(world, 100);
        for (Breach breach : watch.breaches()) System.out.println(breach.message());
        // @end
    }

    private static void play(QuiverWorld world, int frames) {
        for (int frame = 0; frame < frames; frame++) world.process();
    }

    private static void print(String name, double mean, double p99, long bytes) {
        System.out.printf(Locale.ROOT, "%s: mean %.1f us, p99 %.1f us, %d bytes a frame%n", name, mean, p99, bytes);
    }
}

/* Prints:
Wandering: mean <time> us, p99 <time> us, <bytes> bytes a frame
ActionQueue: mean <time> us, p99 <time> us, <bytes> bytes a frame
SightSystem: mean <time> us, p99 <time> us, <bytes> bytes a frame
Census: mean <time> us, p99 <time> us, <bytes> bytes a frame
The careful herd makes no garbage. The careless one:
frame: allocatedBytes is <bytes>, over the limit of 0 (budget, line 1). Census has the highest allocatedBytes, <bytes>.
Census: allocatedBytes is <bytes>, over the limit of 0 (budget, line 2).
*/
