package quiver.harness.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import quiver.harness.fork.Reply;
import quiver.harness.verdict.Run;

/**
 * One fork's turns so far, and what they say of its warm-up. Other work on the machine only ever slows a turn, so speeds
 * are compared by the fastest turns. Ranges of turns run from an index to the end.
 */
final class Track {
    /** Speeds within this factor are the same. */
    private static final double SAME_SPEED = 0.9;

    /** The JIT is busy if it compiles for more than this share of the time that the fork runs. */
    private static final double BUSY_COMPILER = 0.25;

    /** Code that makes new classes keeps the JIT busy for ever, so after this long only speed counts. */
    private static final long LONGEST_WAIT_FOR_COMPILER = TimeUnit.SECONDS.toNanos(5);

    private static final int TURNS_IN_A_STRETCH = 5;
    private static final int FEWEST_SAMPLES = 100;

    private final List<Reply> replies = new ArrayList<>();
    private final TreeMap<Double, Long> samples = new TreeMap<>();
    private long nanos;

    void add(Reply reply) {
        replies.add(new Reply(reply.turn(), reply.nanos(), reply.compilerMillis(), Map.of()));
        reply.samples().forEach((time, count) -> samples.merge(time, count, Long::sum));
        nanos += reply.nanos();
    }

    /** How long the fork has run. */
    long nanos() {
        return nanos;
    }

    long samples() {
        return samples.values().stream().mapToLong(Long::longValue).sum();
    }

    void forgetSamples() {
        samples.clear();
    }

    /** Whether these turns had a quiet JIT, and were no faster than the best before them. */
    boolean settledFrom(int from) {
        if (from == 0) {
            return false;
        }
        List<Reply> recent = replies.subList(from, replies.size());
        double best = StatUtils.min(speeds(0, from));
        boolean faster = StatUtils.percentile(speeds(from, replies.size()), 25) < SAME_SPEED * best;
        long compiling = TimeUnit.MILLISECONDS.toNanos(
                recent.stream().mapToLong(Reply::compilerMillis).sum());
        boolean busy = compiling
                > BUSY_COMPILER * recent.stream().mapToLong(Reply::nanos).sum();
        return !faster && (!busy || nanos > LONGEST_WAIT_FOR_COMPILER);
    }

    /** The typical time per operation of these turns, when nothing disturbs them. */
    double speedFrom(int from) {
        return StatUtils.percentile(
                IntStream.range(from, replies.size())
                        .mapToDouble(this::stretchSpeed)
                        .toArray(),
                50);
    }

    /** How long the fork ran before it first had this speed, whether it began slower or faster, or else until that turn. */
    long nanosToReach(double speed, int lastTurn) {
        long before = 0;
        for (int turn = 0; turn < lastTurn; turn++) {
            before += replies.get(turn).nanos();
            double ratio = stretchSpeed(turn) / speed;
            if (ratio > SAME_SPEED && ratio < 1 / SAME_SPEED) {
                break;
            }
        }
        return before;
    }

    /** These turns as the measured ones, with the samples since they were last forgotten. */
    Run runFrom(int from, boolean settled) {
        return new Run(replies.stream().skip(from).map(Reply::turn).toList(), p99(), settled);
    }

    private double p99() {
        long count = samples();
        long atOrAbove = 0;
        for (Map.Entry<Double, Long> sample : samples.descendingMap().entrySet()) {
            atOrAbove += sample.getValue();
            if (count >= FEWEST_SAMPLES && atOrAbove > count / 100) {
                // JMH rounds a sample down to whole nanoseconds, and a ratio needs more than none.
                return Math.max(1, sample.getKey());
            }
        }
        return Double.NaN;
    }

    /** The best of the few turns that end with this one. */
    private double stretchSpeed(int last) {
        return StatUtils.min(speeds(Math.max(0, last + 1 - TURNS_IN_A_STRETCH), last + 1));
    }

    private double[] speeds(int from, int to) {
        return replies.subList(from, to).stream()
                .mapToDouble(reply -> reply.turn().nanosPerOperation())
                .toArray();
    }
}
