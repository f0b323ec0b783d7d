package quiver.harness.gate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import quiver.harness.fork.Declared;
import quiver.harness.fork.Job;
import quiver.harness.jmh.Mode;
import quiver.harness.stacks.Explanation;
import quiver.harness.stacks.Stacks;
import quiver.harness.verdict.Judge;
import quiver.harness.verdict.Judgement;
import quiver.harness.verdict.Pair;
import quiver.harness.verdict.Run;
import quiver.harness.verdict.Verdict;

/**
 * Runs one benchmark's forks, one of each side at a time. They are alive together and take turns. After a failure it
 * cannot be used again.
 */
final class Lockstep implements Judge.Pairs<ForkException>, AutoCloseable {
    /** Samples need longer than a verdict does. */
    private static final int RECORDED_TURNS_FACTOR = 2;

    private final List<Contender> contenders;
    private final Schedule schedule;
    private final Workspace workspace;
    private final Pace pace;
    private final TimedPairs timed;
    private final PairLengths lengths;
    private final List<Host> hosts = new ArrayList<>();
    private final List<Fork> forks = new ArrayList<>();
    private final long began = System.nanoTime();

    /** The base comes first, if there is one. Their settings must agree. */
    Lockstep(List<Contender> contenders, Schedule schedule, Workspace workspace) throws IOException {
        this.contenders = contenders;
        this.schedule = schedule;
        this.workspace = workspace;
        pace = Pace.of(contenders, schedule);
        timed = new TimedPairs(schedule, pace);
        lengths = new PairLengths(schedule.measuredTurns());
        for (Contender contender : contenders) {
            hosts.add(new Host(contender.side(), List.of(contender.rewritten()), workspace));
        }
    }

    /** Runs one fork by itself, which shows that the benchmark works. */
    static Run alone(Contender contender, Schedule schedule, Workspace workspace) throws IOException, ForkException {
        try (Lockstep alone = new Lockstep(List.of(contender), schedule, workspace)) {
            return alone.play(schedule.measuredTurns(), false).get(0);
        }
    }

    @Override
    public Pair next() throws IOException, ForkException {
        long pairBegan = System.nanoTime();
        List<Run> runs = play(lengths.next(), false);
        Pair pair = new Pair(runs.get(0), runs.get(1));
        lengths.add(pair, (System.nanoTime() - pairBegan) / (2.0 * pace.turn()));
        return pair;
    }

    @Override
    public boolean outOfTime() {
        return System.nanoTime() - began > schedule.timeLimit().toNanos();
    }

    /** Records one more pair, and divides the judged costs over its stacks. Empty if it caught no sample. */
    Optional<Explanation> explain(Judgement judgement) throws IOException, ForkException {
        boolean slower = judgement.time().verdict() == Verdict.REGRESSED
                || judgement.allocation().verdict() != Verdict.REGRESSED;
        Stacks.Resource resource = slower ? Stacks.Resource.TIME : Stacks.Resource.ALLOCATION;
        ToDoubleFunction<Judgement.Cost> cost = slower ? Judgement.Cost::nanos : Judgement.Cost::bytes;
        play(schedule.measuredTurns() * RECORDED_TURNS_FACTOR, true);
        Stacks before = Stacks.read(forks.get(0).recording(), resource, cost.applyAsDouble(judgement.base()));
        Stacks after = Stacks.read(forks.get(1).recording(), resource, cost.applyAsDouble(judgement.candidate()));
        return after.samples() == 0 ? Optional.empty() : Optional.of(Explanation.of(resource, before, after));
    }

    @Override
    public void close() {
        closeForks();
        hosts.forEach(Host::close);
    }

    private List<Run> play(int turns, boolean recordStacks) throws IOException, ForkException {
        start(recordStacks);
        Rounds rounds = new Rounds(forks);
        Declared benchmark = contenders.get(0).benchmark();
        List<Run> runs =
                benchmark.id().mode() == Mode.SINGLE_SHOT ? shoot(rounds, benchmark) : timed.play(rounds, turns);
        for (Fork fork : forks) {
            fork.release();
        }
        for (Fork fork : forks) {
            fork.awaitExit();
        }
        return runs;
    }

    /** A single shot is meant to be as cold as it declares. */
    private static List<Run> shoot(Rounds rounds, Declared benchmark) throws IOException, ForkException {
        int warmups = benchmark.warmup().count();
        int shots = benchmark.measurement().count();
        for (int shot = -warmups; shot < shots; shot++) {
            rounds.shoot(shot >= 0, shot == shots - 1);
        }
        return rounds.tracks().stream()
                .map(track -> track.runFrom(warmups, true))
                .toList();
    }

    private void start(boolean recordStacks) throws IOException, ForkException {
        closeForks();
        for (int i = 0; i < hosts.size(); i++) {
            Side side = contenders.get(i).side();
            Job job = new Job(
                    contenders.get(i).benchmark(), pace.firstTurn(), side.jvmArgs(), side.jvm() != null, recordStacks);
            forks.add(new Fork(hosts.get(i), job, schedule.timeout(), workspace));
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
