package quiver.harness.gate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import quiver.harness.fork.Declared;
import quiver.harness.fork.Job;
import quiver.harness.fork.Turn;
import quiver.harness.stacks.Explanation;
import quiver.harness.stacks.Stacks;
import quiver.harness.verdict.Judgement;
import quiver.harness.verdict.Pair;
import quiver.harness.verdict.Run;
import quiver.harness.verdict.Verdict;

/**
 * Runs forks that take turns. Both are alive and only one runs at a time, so the two sides meet the same state of the
 * machine. The order within each round is drawn anew, so that neither keeps time with a periodic disturbance.
 */
final class Lockstep {
    /** Samples need longer than a verdict does. */
    private static final int RECORDED_TURNS_FACTOR = 3;

    private final Side base;
    private final Side candidate;
    private final Schedule schedule;
    private final Workspace workspace;
    private final Random order = new Random();

    Lockstep(Side base, Side candidate, Schedule schedule, Workspace workspace) {
        this.base = base;
        this.candidate = candidate;
        this.schedule = schedule;
        this.workspace = workspace;
    }

    Pair pair(Declared benchmark) throws IOException, ForkException {
        Schedule turns = schedule.suitedTo(benchmark);
        try (Fork first = start(base, benchmark, turns, false);
                Fork second = start(candidate, benchmark, turns, false)) {
            List<Run> runs = play(List.of(first, second), turns);
            return new Pair(runs.get(0), runs.get(1));
        }
    }

    /** Runs a benchmark that only the candidate has, to show that it works. */
    Run candidateAlone(Declared benchmark) throws IOException, ForkException {
        Schedule turns = schedule.suitedTo(benchmark);
        try (Fork fork = start(candidate, benchmark, turns, false)) {
            return play(List.of(fork), turns).get(0);
        }
    }

    /** Records one more pair, and divides the judged costs over its stacks. Empty if it caught no sample. */
    Optional<Explanation> explain(Declared benchmark, Judgement judgement) throws IOException, ForkException {
        boolean slower = judgement.time().verdict() == Verdict.REGRESSED;
        Stacks.Resource resource = slower ? Stacks.Resource.TIME : Stacks.Resource.ALLOCATION;
        ToDoubleFunction<Judgement.Cost> cost = slower ? Judgement.Cost::nanos : Judgement.Cost::bytes;
        Schedule turns = new Schedule(
                        schedule.warmupTurns(),
                        schedule.measuredTurns() * RECORDED_TURNS_FACTOR,
                        schedule.turnMillis(),
                        schedule.timeout())
                .suitedTo(benchmark);
        try (Fork first = start(base, benchmark, turns, true);
                Fork second = start(candidate, benchmark, turns, true)) {
            play(List.of(first, second), turns);
            Stacks before = Stacks.read(first.recording(), resource, cost.applyAsDouble(judgement.base()));
            Stacks after = Stacks.read(second.recording(), resource, cost.applyAsDouble(judgement.candidate()));
            return after.samples() == 0 ? Optional.empty() : Optional.of(Explanation.of(resource, before, after));
        }
    }

    private Fork start(Side side, Declared benchmark, Schedule turns, boolean recordStacks) throws IOException {
        Job job = new Job(
                benchmark.id(),
                turns.warmupTurns(),
                turns.measuredTurns(),
                turns.turnMillis(),
                side.jvmArgs(),
                recordStacks);
        return new Fork(side, job, turns.timeout(), workspace);
    }

    private List<Run> play(List<Fork> forks, Schedule turns) throws IOException, ForkException {
        for (Fork fork : forks) {
            fork.awaitReady();
        }
        List<List<Turn>> measured =
                Stream.<List<Turn>>generate(ArrayList::new).limit(forks.size()).toList();
        for (int round = -turns.warmupTurns(); round < turns.measuredTurns(); round++) {
            int opener = order.nextInt(forks.size());
            for (int i = 0; i < forks.size(); i++) {
                int player = (opener + i) % forks.size();
                Turn turn = forks.get(player).takeTurn();
                if (round >= 0) {
                    measured.get(player).add(turn);
                }
            }
        }
        for (Fork fork : forks) {
            fork.release();
        }
        for (Fork fork : forks) {
            fork.awaitExit();
        }
        return measured.stream().map(Run::new).toList();
    }
}
