package quiver.harness.gate;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import quiver.harness.fork.Declared;
import quiver.harness.fork.Job;
import quiver.harness.fork.Turn;
import quiver.harness.jmh.Mode;
import quiver.harness.stacks.Explanation;
import quiver.harness.stacks.Stacks;
import quiver.harness.verdict.Judgement;
import quiver.harness.verdict.Pair;
import quiver.harness.verdict.Run;
import quiver.harness.verdict.Verdict;

/**
 * Runs one benchmark's forks, one of each side at a time. They are alive together and take turns, so the sides meet the
 * same state of the machine. The order within each round is drawn anew, so that neither keeps time with a periodic
 * disturbance. After a failure it cannot be used again.
 */
final class Lockstep implements AutoCloseable {
    /** Samples need longer than a verdict does. */
    private static final int RECORDED_TURNS_FACTOR = 2;

    private static final int REHEARSED_TURNS = 4;

    private final Declared benchmark;
    private final Schedule asked;
    private final Workspace workspace;
    private final List<Host> hosts = new ArrayList<>();
    private final List<Fork> forks = new ArrayList<>();
    private final Random order = new Random();
    private @Nullable Schedule fitted;
    private int pairs;

    /** What one fork did in its measured turns. */
    private record Played(List<Turn> turns, List<Duration> lengths) {}

    /** The base comes first, if there is one. */
    Lockstep(List<Side> sides, Declared benchmark, Schedule schedule, Workspace workspace) throws IOException {
        this.benchmark = benchmark;
        this.asked = schedule;
        this.workspace = workspace;
        for (Side side : sides) {
            hosts.add(new Host(side, workspace));
        }
    }

    /** Runs one more fork of each side. */
    List<Run> runs() throws IOException, ForkException {
        Schedule turns = isSingleShot() ? schedule() : schedule().ofPair(pairs++);
        return play(turns, false).stream().map(played -> new Run(played.turns)).toList();
    }

    Pair pair() throws IOException, ForkException {
        List<Run> runs = runs();
        return new Pair(runs.get(0), runs.get(1));
    }

    /** Records one more pair, and divides the judged costs over its stacks. Empty if it caught no sample. */
    Optional<Explanation> explain(Judgement judgement) throws IOException, ForkException {
        boolean slower = judgement.time().verdict() == Verdict.REGRESSED;
        Stacks.Resource resource = slower ? Stacks.Resource.TIME : Stacks.Resource.ALLOCATION;
        ToDoubleFunction<Judgement.Cost> cost = slower ? Judgement.Cost::nanos : Judgement.Cost::bytes;
        Schedule turns = schedule();
        int factor = isSingleShot() ? 1 : RECORDED_TURNS_FACTOR;
        play(turns.withTurns(turns.warmupTurns(), turns.measuredTurns() * factor), true);
        Stacks before = Stacks.read(forks.get(0).recording(), resource, cost.applyAsDouble(judgement.base()));
        Stacks after = Stacks.read(forks.get(1).recording(), resource, cost.applyAsDouble(judgement.candidate()));
        return after.samples() == 0 ? Optional.empty() : Optional.of(Explanation.of(resource, before, after));
    }

    @Override
    public void close() {
        closeForks();
        hosts.forEach(Host::close);
    }

    private Schedule schedule() throws IOException, ForkException {
        if (fitted == null) {
            fitted = isSingleShot()
                    ? asked.withTurns(benchmark.warmupShots(), Math.max(1, benchmark.measuredShots()))
                    : asked.stretchedTo(rehearse());
        }
        return fitted;
    }

    /** How long the slower side needs for a turn. Nothing else is kept from these forks. */
    private Duration rehearse() throws IOException, ForkException {
        return Collections.max(play(asked.withTurns(0, REHEARSED_TURNS), false).stream()
                .map(played -> Collections.min(played.lengths))
                .toList());
    }

    private boolean isSingleShot() {
        return benchmark.id().mode() == Mode.SINGLE_SHOT;
    }

    private List<Played> play(Schedule turns, boolean recordStacks) throws IOException, ForkException {
        start(turns, recordStacks);
        List<Played> played = forks.stream()
                .map(fork -> new Played(new ArrayList<>(), new ArrayList<>()))
                .toList();
        for (int round = -turns.warmupTurns(); round < turns.measuredTurns(); round++) {
            int opener = order.nextInt(forks.size());
            for (int i = 0; i < forks.size(); i++) {
                int player = (opener + i) % forks.size();
                long began = System.nanoTime();
                Turn turn = forks.get(player).takeTurn();
                if (round >= 0) {
                    played.get(player).turns.add(turn);
                    played.get(player).lengths.add(Duration.ofNanos(System.nanoTime() - began));
                }
            }
        }
        for (Fork fork : forks) {
            fork.release();
        }
        for (Fork fork : forks) {
            fork.awaitExit();
        }
        return played;
    }

    private void start(Schedule turns, boolean recordStacks) throws IOException, ForkException {
        closeForks();
        for (Host host : hosts) {
            Job job = new Job(
                    benchmark.id(),
                    turns.warmupTurns(),
                    turns.measuredTurns(),
                    turns.turnMillis(),
                    host.side().jvmArgs(),
                    recordStacks);
            forks.add(new Fork(host, job, turns.timeout(), workspace));
        }
        for (Fork fork : forks) {
            fork.awaitReady();
        }
    }

    private void closeForks() {
        forks.forEach(Fork::close);
        forks.clear();
    }
}
