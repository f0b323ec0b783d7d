package quiver.harness.fork;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.options.TimeValue;
import quiver.harness.jmh.Mode;

/**
 * A JMH profiler that holds each turn back until the gate gives its cue. To JMH's runner a turn is an iteration; to the
 * benchmark's fixtures it is only part of one.
 *
 * <pre>
 * fork:  connect         reply         reply  ...  reply         exit
 * gate:           cue           cue                       cue
 * </pre>
 *
 * The fork waits straight after each reply, so that JMH's bookkeeping and exit stay out of the other fork's turn.
 */
public final class TurnTaker implements InternalProfiler {
    /** The system property with the declared length of a warm-up iteration. Only forks have it. */
    static final String WARMUP_NANOS = "quiver.gate.warmupNanos";

    private final AllocatedBytes allocated = new AllocatedBytes();
    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    private final String member = System.getProperty(GroupMember.PROPERTY, "");
    private DataInputStream in = new DataInputStream(DataInputStream.nullInputStream());
    private DataOutputStream out = new DataOutputStream(DataOutputStream.nullOutputStream());
    private @Nullable Cue cue;
    private @Nullable IterationLoop loop;
    private long compiledMillis;

    /** The first wait is here, since a benchmark's {@code @Timeout} is already running in {@code beforeIteration}. */
    public TurnTaker(String folder) throws IOException {
        // The host makes an instance too, only to see that it can.
        if (System.getProperty(WARMUP_NANOS) != null) {
            SocketChannel socket =
                    SocketChannel.open(UnixDomainSocketAddress.of(new Mailbox(Path.of(folder)).socket()));
            in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(socket)));
            out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(socket)));
            cue = Cue.readFrom(in);
        }
    }

    @Override
    public String getDescription() {
        return "Takes turns with another fork";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        Cue now = Objects.requireNonNull(cue);
        if (modeOf(benchmark) != Mode.SINGLE_SHOT) {
            if (loop == null) {
                loop = new IterationLoop(benchmark, TimeValue.nanoseconds(Long.getLong(WARMUP_NANOS)));
            }
            loop.begin(now);
        }
        int index = member.isEmpty()
                ? 0
                : List.copyOf(benchmark.getThreadGroupLabels()).indexOf(member);
        Hooks.begin(now, benchmark.getThreads(), index, allocated);
    }

    @Override
    public List<Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        // With a result missing the benchmark threw, and failing here would hide what.
        if (result.getRawPrimaryResults().size() < benchmark.getThreads()) {
            return List.of();
        }
        Hooks hooks = Hooks.current();
        hooks.end();
        Result<?> score = member.isEmpty()
                ? result.getPrimaryResult()
                : Objects.requireNonNull(result.getSecondaryResults().get(member));
        Turn turn = turn(benchmark, iteration, score, hooks);
        Map<Double, Long> samples = modeOf(benchmark) == Mode.SAMPLE_TIME ? samples(score) : Map.of();
        Cue next;
        try {
            new Reply(turn, hooks.nanos(), newlyCompiledMillis(), samples).writeTo(out);
            next = Cue.readFrom(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        cue = next;
        if (loop != null && hooks.cue().last()) {
            loop.end();
        } else if (loop != null) {
            loop.goOnWith(next);
        }
        return List.of();
    }

    /** An operation is a batch of the measured size, also in a warm-up that declares another. */
    private Turn turn(BenchmarkParams benchmark, IterationParams iteration, Result<?> score, Hooks hooks) {
        Mode mode = modeOf(benchmark);
        boolean runsBatches = mode == Mode.SAMPLE_TIME || mode == Mode.SINGLE_SHOT;
        double scale =
                (double) benchmark.getMeasurement().getBatchSize() / (runsBatches ? iteration.getBatchSize() : 1);
        double nanos = mode.nanosPerOperation(score.getScore(), score.getScoreUnit()) * scale;
        double timed = Math.max(1, hooks.timedOperations()) / scale;
        return new Turn(nanos, timed, hooks.bytes(), Math.max(1, hooks.allOperations()) / scale);
    }

    private static Map<Double, Long> samples(Result<?> score) {
        Map<Double, Long> samples = new HashMap<>();
        for (Iterator<Map.Entry<Double, Long>> raw = score.getStatistics().getRawData(); raw.hasNext(); ) {
            Map.Entry<Double, Long> sample = raw.next();
            if (sample.getValue() > 0) {
                samples.put(sample.getKey(), sample.getValue());
            }
        }
        return samples;
    }

    private long newlyCompiledMillis() {
        long before = compiledMillis;
        if (compiler != null && compiler.isCompilationTimeMonitoringSupported()) {
            compiledMillis = compiler.getTotalCompilationTime();
        }
        return compiledMillis - before;
    }

    private static Mode modeOf(BenchmarkParams benchmark) {
        return Mode.of(benchmark.getMode().shortLabel());
    }
}
