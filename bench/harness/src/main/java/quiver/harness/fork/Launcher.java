package quiver.harness.fork;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Utils;

/**
 * The process that is JMH's host for one jar. Each line of its input names a {@link Mailbox} beside its own, with a
 * request to serve. It connects to that mailbox's socket when it has done so, and exits when a request fails.
 */
final class Launcher {
    private static final List<String> RECORDING_ARGS = List.of(
            "-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints", "-XX:FlightRecorderOptions=stackdepth=512");

    private Launcher() {}

    public static void main(String[] args) throws IOException {
        Thread watcher = new Thread(Launcher::dieWithTheGate);
        watcher.setDaemon(true);
        watcher.start();
        BufferedReader names = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String name = names.readLine(); name != null; name = names.readLine()) {
            serve(new Mailbox(Path.of(args[0]).resolveSibling(name)));
        }
    }

    private static void serve(Mailbox mailbox) throws IOException {
        try {
            Object request = mailbox.take(Object.class);
            if (request instanceof Census census) {
                mailbox.put(Catalogue.answer(census));
            } else {
                run((Job) request, mailbox);
            }
        } catch (RunnerException | RuntimeException | LinkageError e) {
            Files.write(mailbox.cause(), rootOf(e).toString().getBytes(StandardCharsets.UTF_8));
            System.exit(1);
        }
        SocketChannel.open(UnixDomainSocketAddress.of(mailbox.socket())).close();
    }

    private static void run(Job job, Mailbox mailbox) throws RunnerException {
        String regex = "^" + Pattern.quote(GroupMember.benchmarkOf(job.id().name())) + "$";
        Declared.Iterations warmup = job.benchmark().warmup();
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(regex)
                .mode(modeToRun(job))
                .forks(1)
                .warmupForks(0)
                .measurementIterations(job.benchmark().measurement().count())
                .timeUnit(TimeUnit.NANOSECONDS)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.NORMAL)
                .output(mailbox.log().toString())
                .addProfiler(TurnTaker.class, mailbox.folder().toString());
        if (modeToRun(job) != Mode.SingleShotTime) {
            options.warmupIterations(Math.max(1, warmup.count()))
                    .warmupTime(TimeValue.nanoseconds(job.firstTurnNanos()));
        }
        if (job.ownJvm()) {
            options.jvm(Utils.getCurrentJvm());
        }
        job.id().params().forEach(options::param);
        BenchmarkListEntry declared = Catalogue.find(regex).iterator().next();
        // Left unset, these would be the host's own, which are meant for a process that mostly waits.
        options.jvmArgs(Stream.concat(
                        Stream.of("-Djava.io.tmpdir=" + mailbox.folder()),
                        declared.getJvmArgs().orElse(List.of()).stream())
                .toArray(String[]::new));
        List<String> jvmArgs = new ArrayList<>(declared.getJvmArgsAppend().orElse(List.of()));
        // JMH gives a fork with stray threads 30 seconds to end, which every pair would pay.
        jvmArgs.addAll(List.of("-Djmh.shutdownTimeout=0", "-Djmh.shutdownTimeout.step=2"));
        jvmArgs.add("-D" + GroupMember.PROPERTY + "="
                + GroupMember.memberOf(job.id().name()));
        jvmArgs.add("-D" + TurnTaker.WARMUP_NANOS + "=" + warmup.nanos());
        jvmArgs.addAll(job.jvmArgs());
        if (job.recordStacks()) {
            jvmArgs.addAll(RECORDING_ARGS);
            options.addProfiler(StackRecorder.class, mailbox.folder().toString());
        }
        new Runner(options.jvmArgsAppend(jvmArgs.toArray(String[]::new)).build()).run();
    }

    /** JMH's own sampling would show in the recorded stacks. */
    private static Mode modeToRun(Job job) {
        Mode declared = Mode.deepValueOf(job.id().mode().label());
        return declared == Mode.SampleTime && job.recordStacks() ? Mode.AverageTime : declared;
    }

    /** A gate that is killed outright cannot clean up. */
    private static void dieWithTheGate() {
        Optional<ProcessHandle> gate = ProcessHandle.current().parent();
        while (ProcessHandle.current().parent().equals(gate)) {
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
        }
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(1);
    }

    /** JMH wraps what a benchmark threw, and attaches it as a suppressed exception. */
    private static Throwable rootOf(Throwable failure) {
        if (failure.getClass().getName().startsWith("org.openjdk.jmh.")) {
            if (failure.getSuppressed().length > 0) {
                return rootOf(failure.getSuppressed()[0]);
            }
            if (failure.getCause() != null) {
                return rootOf(failure.getCause());
            }
        }
        return failure;
    }
}
