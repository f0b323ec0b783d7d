package quiver.lessons;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import quiver.harness.results.Advice;
import quiver.harness.results.ResultFile;
import quiver.harness.results.ResultSheets;
import quiver.world.QuiverWorld;

/** A JMH benchmark of a game's frame, and two of its result files side by side. */
@SuppressWarnings("NullAway.Init")
public final class Lesson23Benchmarks {
    private Lesson23Benchmarks() {}

    // @start region=benchmark
    @State(Scope.Thread)
    @BenchmarkMode(Mode.AverageTime)
    @OutputTimeUnit(TimeUnit.MICROSECONDS)
    public static class Frames {
        private QuiverWorld world;

        // Play until the game has settled, so that every measured frame has the same work to do.
        @Setup
        public void settle() {
            world = Herd.build(Boolean.getBoolean("careless"));
            for (int frame = 0; frame < 600; frame++) world.process();
        }

        // The world keeps all that a frame computes, so the JIT can drop none of it.
        @Benchmark
        public void frame() {
            world.process();
        }
    }
    // @end

    public static void main(String[] args) throws IOException, RunnerException {
        Path before = measure("target/before.json", "-Dcareless=false");
        Path after = measure("target/after.json", "-Dcareless=true");

        // This is advice: the machine may have changed between the runs. The next lesson gives a verdict.
        // @start region=compare
        Advice advice = Advice.compare(ResultFile.read(before), ResultFile.read(after));
        System.out.print(ResultSheets.of(advice).toMarkdown());
        // @end
    }

    /** These runs are far too short to trust their times. JMH's defaults are a good start for your own. */
    private static Path measure(String file, String jvmArg) throws RunnerException {
        new Runner(new OptionsBuilder()
                        .include(Frames.class.getCanonicalName())
                        .forks(1)
                        .warmupIterations(2)
                        .warmupTime(TimeValue.milliseconds(100))
                        .measurementIterations(3)
                        .measurementTime(TimeValue.milliseconds(100))
                        .jvmArgsAppend(jvmArg)
                        .addProfiler(GCProfiler.class)
                        .verbosity(VerboseMode.SILENT)
                        .resultFormat(ResultFormatType.JSON)
                        .result(file)
                        .build())
                .run();
        return Path.of(file);
    }
}

/* Prints:
### Two JMH runs (advice only)

| Benchmark | Mode | Time/op before | Time/op after | Change | B/op before | B/op after |
| --- | --- | --: | --: | --: | --: | --: |
| `Frames.frame` | avgt | <time> | <time> | <percent> | <bytes> | <bytes> |

Advice only: <why>
*/
