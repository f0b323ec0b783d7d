package quiver.harness.fork;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;

/**
 * A JMH profiler that records the measured iterations with JFR: samples, waits and allocations, and nothing about the
 * machine or its environment. It slows the benchmark, so its forks are never judged.
 */
public final class StackRecorder implements InternalProfiler {
    private final Mailbox mailbox;
    private @Nullable Recording recording;
    private boolean sampling;

    public StackRecorder(String folder) {
        mailbox = new Mailbox(Path.of(folder));
    }

    @Override
    public String getDescription() {
        return "Records stacks";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        // Starting JFR disturbs the JIT, so it starts with the warm-up, with no event enabled.
        if (recording == null) {
            recording = new Recording();
            recording.start();
        }
        if (iteration.getType() == IterationType.MEASUREMENT && !sampling) {
            sampling = true;
            for (String sample : List.of("jdk.ExecutionSample", "jdk.NativeMethodSample")) {
                recording.enable(sample).withPeriod(Job.SAMPLE_PERIOD);
            }
            for (String wait :
                    List.of("jdk.ThreadSleep", "jdk.ThreadPark", "jdk.JavaMonitorEnter", "jdk.JavaMonitorWait")) {
                recording.enable(wait).withStackTrace().withThreshold(Duration.ofMillis(1));
            }
            recording.enable("jdk.ObjectAllocationSample").withStackTrace().with("throttle", "1000/s");
        }
    }

    @Override
    public List<Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        if (recording != null && Hooks.current().cue().last()) {
            try (Recording finished = recording) {
                finished.stop();
                finished.dump(mailbox.recording());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return List.of();
    }
}
