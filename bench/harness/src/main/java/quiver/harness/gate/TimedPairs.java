package quiver.harness.gate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import quiver.harness.verdict.Run;

/**
 * Takes a benchmark's pairs of forks through warm-up and measurement, in every mode but single shot.
 *
 * <p>No test can foresee a change of speed that has yet to come. So the first pair warms up for long, and each later one
 * for the time that the first took to reach its final speed. Any pair then goes on while it is not settled, and
 * a measurement that turns out not to be settled counts as more warm-up.
 */
final class TimedPairs {
    private static final long SHORTEST_FIRST_WARMUP = TimeUnit.SECONDS.toNanos(2);

    /** However slow an operation is, a fork takes this many turns, unless the schedule has fewer. */
    private static final int FEWEST_TURNS = 10;

    /** Ten of them lie above the 99th percentile. */
    private static final int WANTED_SAMPLES = 1000;

    /** A turn's first operation meets cold caches, so it must be rarer than one in a hundred. */
    private static final int WANTED_SAMPLES_IN_A_TURN = 200;

    /** How far turns and measurements are stretched to get their samples. */
    private static final int LONGEST_STRETCH = 10;

    /** How many times longer than another one fork may take to warm up. */
    private static final int SLOWEST_FORK = 2;

    private final Schedule schedule;
    private final Pace pace;
    private boolean first = true;
    private List<Double> finalSpeeds = List.of();
    private long learnedWarmup;

    TimedPairs(Schedule schedule, Pace pace) {
        this.schedule = schedule;
        this.pace = pace;
    }

    /** Plays fresh forks to their end, measuring for about so many turns, and gives each one's run. */
    List<Run> play(Rounds rounds, int turns) throws IOException, ForkException {
        warmUp(rounds);
        long turn = measuredTurn(rounds);
        int from;
        boolean settled;
        boolean mayRepeat;
        do {
            from = rounds.played();
            mayRepeat = rounds.nanos() < schedule.maxWarmup().toNanos();
            measure(rounds, turn, turns);
            settled = settledFrom(rounds, Math.min(from, recentFrom(rounds)));
        } while (!settled && mayRepeat);
        rounds.endIteration(true);

        learnWarmup(rounds.tracks(), from);
        List<Run> runs = new ArrayList<>();
        for (Track track : rounds.tracks()) {
            runs.add(track.runFrom(from, settled));
        }
        return runs;
    }

    /** A change in the machine's speed looks like warm-up to the first pair, but later pairs do not repeat it. */
    private void learnWarmup(List<Track> tracks, int from) {
        if (first) {
            finalSpeeds = tracks.stream().map(track -> track.speedFrom(from)).toList();
        }
        long needed = 0;
        for (int side = 0; side < tracks.size(); side++) {
            needed = Math.max(needed, tracks.get(side).nanosToReach(finalSpeeds.get(side), from));
        }
        learnedWarmup = first ? needed : Math.min(learnedWarmup, SLOWEST_FORK * needed);
        first = false;
    }

    private void warmUp(Rounds rounds) throws IOException, ForkException {
        long longest = schedule.maxWarmup().toNanos();
        long foreseen =
                first ? Math.min(Math.max(SHORTEST_FIRST_WARMUP, pace.declaredWarmup()), longest / 2) : learnedWarmup;
        long shortest = Math.max(foreseen, lengthOf(schedule.warmupTurns()));
        int fewestTurns = Math.min(schedule.warmupTurns(), FEWEST_TURNS);
        do {
            rounds.play(false, pace.turn(), pace.warmupIteration());
        } while (rounds.nanos() < shortest
                || (rounds.nanos() < longest
                        && (rounds.played() < fewestTurns || !settledFrom(rounds, recentFrom(rounds)))));
    }

    /** With iteration fixtures the cost may change through an iteration, so only whole ones give JMH's score. */
    private void measure(Rounds rounds, long turn, int turns) throws IOException, ForkException {
        rounds.tracks().forEach(Track::forgetSamples);
        int firstRound = rounds.played();
        long began = rounds.nanos();
        boolean enough;
        do {
            rounds.play(true, turn, pace.measuredIteration());
            long spent = rounds.nanos() - began;
            long samples = fewestSamples(rounds);
            boolean wantsSamples = samples > 0 && samples < WANTED_SAMPLES;
            long left = lengthOf(turns) * (wantsSamples ? LONGEST_STRETCH : 1) - spent;
            enough = pace.measuredIteration() == Pace.ENDLESS
                    ? left <= 0 && rounds.played() - firstRound >= Math.min(turns, FEWEST_TURNS)
                    : left <= pace.measuredIteration() / 2 && rounds.iterationIsOver();
        } while (!enough);
    }

    private long measuredTurn(Rounds rounds) {
        long samples = fewestSamples(rounds);
        long wanted = samples == 0 ? 0 : WANTED_SAMPLES_IN_A_TURN * rounds.nanos() / samples;
        return Math.max(pace.turn(), Math.min(wanted, lengthOf(LONGEST_STRETCH)));
    }

    /** The last third, or for the first pair the last half, which shows a slower drift. */
    private int recentFrom(Rounds rounds) {
        return first ? rounds.played() / 2 : rounds.played() * 2 / 3;
    }

    private long lengthOf(int turns) {
        return turns * TimeUnit.MILLISECONDS.toNanos(schedule.turnMillis());
    }

    private static long fewestSamples(Rounds rounds) {
        return rounds.tracks().stream().mapToLong(Track::samples).min().orElseThrow();
    }

    private static boolean settledFrom(Rounds rounds, int from) {
        return rounds.tracks().stream().allMatch(track -> track.settledFrom(from));
    }
}
