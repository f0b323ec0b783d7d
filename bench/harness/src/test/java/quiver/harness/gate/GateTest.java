package quiver.harness.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.harness.fork.Declared;
import quiver.harness.jmh.BenchmarkId;
import quiver.harness.jmh.Mode;
import quiver.harness.verdict.Judgement;
import quiver.harness.verdict.Rules;
import quiver.harness.verdict.Run;
import quiver.harness.verdict.Verdict;

/** Runs real forks, so it asserts only what does not depend on the machine's speed. */
class GateTest {
    private static final String COMMON = """
            @State(Scope.Thread) public static class Basket { @Param({"a, b", "<c>"}) public String item; }
            @Benchmark @BenchmarkMode(Mode.All) @Threads(2) @Measurement(iterations = 1)
            public Object modes(Basket basket) { return new byte[1 << 20]; }
            @Benchmark public void hangs() throws Exception {
                java.nio.file.Files.writeString(java.nio.file.Path.of(System.getProperty("pid.file")),
                        ProcessHandle.current().pid() + " " + System.getProperty("java.io.tmpdir") + "\\n");
                while (true) { java.util.concurrent.locks.LockSupport.park(); }
            }
            """;
    private static final Schedule BRIEF = brief(Duration.ofMinutes(1));

    @TempDir
    static Path builds;

    private static Side base;
    private static Side candidate;

    @BeforeAll
    static void buildJars() throws Exception {
        base = JmhJar.build(builds, "base", COMMON + """
                @Benchmark public Object grows() { return null; }
                @Benchmark public void crashes() {}
                @Benchmark public void vanishes() {}
                @Benchmark @Measurement(batchSize = 10) public void batched() {}
                @Benchmark public void mended() { throw new IllegalStateException("jammed"); }
                """);
        candidate = JmhJar.build(builds, "candidate", COMMON + """
                @Benchmark public Object grows() { return receipt(); }
                Object receipt() { return new byte[10_000]; }
                @Benchmark public void crashes() { throw new IllegalStateException("out of paper"); }
                @Benchmark public void arrives() {}
                @Benchmark public void exits() { System.exit(0); }
                @Benchmark @Group("queue") @BenchmarkMode(Mode.Throughput)
                public Object pay() throws Exception { Thread.sleep(2); return new byte[100_000]; }
                @Benchmark @Group("queue") @BenchmarkMode(Mode.Throughput)
                public Object peek() { return new byte[100]; }
                @State(Scope.Thread) public static class Drawer {
                    @TearDown public void count() { throw new IllegalStateException("the drawer is short"); }
                }
                @Benchmark public void closes(Drawer drawer) {}
                @Benchmark @Measurement(batchSize = 1_000_000_000) public Object batched() { return new byte[1000]; }
                @Benchmark public void mended() {}
                @State(Scope.Benchmark) public static class Shift {
                    public static Object sink;
                    String diary = "";
                    @Setup public void open() { sink = new byte[50_000_000]; }
                    @Setup(Level.Iteration) public void begin(org.openjdk.jmh.infra.IterationParams iteration) {
                        diary += iteration.getType() + " " + iteration.getCount() + " x " + iteration.getTime();
                        sink = new byte[10_000_000];
                    }
                    @Setup(Level.Invocation) public void serve() { sink = new byte[1_000_000]; }
                    @TearDown(Level.Iteration) public void end() { diary += ";"; sink = new byte[10_000_000]; }
                    @TearDown public void close() throws Exception {
                        java.nio.file.Files.writeString(java.nio.file.Path.of(System.getProperty("diary")), diary);
                    }
                }
                @Benchmark @BenchmarkMode({Mode.AverageTime, Mode.SingleShotTime}) @Threads(2)
                @Warmup(iterations = 1, time = 1, timeUnit = java.util.concurrent.TimeUnit.HOURS)
                @Measurement(iterations = 2, time = 200, timeUnit = java.util.concurrent.TimeUnit.MILLISECONDS)
                public Object fixtures(Shift shift) { return new byte[100_000]; }
                """);
    }

    @Test
    void accountsForEveryBenchmarkOfEitherJar() throws IOException {
        Findings findings;
        try (Workspace workspace = new Workspace()) {
            // Allocation is counted exactly, so three short pairs settle it.
            findings = new Gate(new Rules(5, 40, 3), BRIEF, line -> {})
                    .run(
                            base,
                            candidate,
                            new Selection(
                                    List.of(),
                                    List.of(Pattern.compile("modes|hangs|queue|closes|fixtures|batched|mended")),
                                    Map.of(),
                                    Shard.WHOLE),
                            workspace);
        }
        assertThat(findings.added()).extracting(BenchmarkId::name).containsExactly("shop.Till.arrives");
        assertThat(findings.failures())
                .extracting(failure -> failure.id().name(), Failure::kind)
                .containsExactly(
                        tuple("shop.Till.crashes", Failure.Kind.CRASHED),
                        tuple("shop.Till.exits", Failure.Kind.CRASHED),
                        tuple("shop.Till.vanishes", Failure.Kind.VANISHED));
        assertThat(findings.failures().get(0).message()).contains("candidate", "out of paper");
        assertThat(findings.failures().get(0).log()).contains("Till.java").doesNotContain("Warmup Iteration");
        assertThat(findings.judged()).hasSize(1);
        Judgement grows = findings.judged().get(0).judgement();
        assertThat(grows.allocation().verdict()).isEqualTo(Verdict.REGRESSED);
        assertThat(grows.allocation().mean()).isCloseTo(10_016, within(200.0));
        assertThat(findings.outcome(false)).isEqualTo(Findings.Outcome.REGRESSED);
    }

    @Test
    void runsEveryModeWithItsParamsAndThreads() throws Exception {
        try (Workspace workspace = new Workspace()) {
            List<Declared> modes = list(candidate, workspace).values().stream()
                    .filter(benchmark -> "a, b".equals(benchmark.id().params().get("item")))
                    .toList();
            assertThat(modes).extracting(benchmark -> benchmark.id().mode()).containsExactly(Mode.values());
            for (Declared benchmark : modes) {
                Run run = alone(benchmark, workspace);
                assertThat(benchmark.id().threads()).isEqualTo(2);
                assertThat(run.turns())
                        .hasSizeGreaterThanOrEqualTo(benchmark.id().mode() == Mode.SINGLE_SHOT ? 1 : 2);
                assertThat(run.bytesPerOperation()).isBetween(1e6, 2e6);
                // A throughput left as a rate would be far below one.
                assertThat(run.nanosPerOperation()).isGreaterThan(1);
            }
        }
    }

    @Test
    void fixturesRunOnceAnIterationAndTheirBytesAreNotCounted(@TempDir Path folder) throws Exception {
        Path diary = folder.resolve("diary");
        Side side = new Side("candidate", candidate.jar(), List.of("-Ddiary=" + diary));
        try (Workspace workspace = new Workspace()) {
            List<Declared> modes = named("shop.Till.fixtures", workspace);
            assertThat(modes).hasSize(2);
            for (Declared benchmark : modes) {
                Run run = Lockstep.alone(Contender.of(side, benchmark, workspace), BRIEF, workspace);
                assertThat(run.bytesPerOperation()).isBetween(90e3, 150e3);
                int iterations = benchmark.id().mode() == Mode.SINGLE_SHOT ? 2 : 1;
                assertThat(diary)
                        .content()
                        .matches("WARMUP 1 x [^;A-Z]+;(MEASUREMENT 2 x 200 ms;){" + iterations + "}");
            }
        }
    }

    @Test
    void aBatchLongerThanATurnHasAllItsBytes() throws Exception {
        try (Workspace workspace = new Workspace()) {
            Run run = alone(named("shop.Till.batched", workspace).get(0), workspace);
            assertThat(run.bytesPerOperation()).isBetween(1e12, 1e13);
        }
    }

    @Test
    void otherSettingsFailAndAMendedBenchmarkDoesNot() throws IOException {
        Findings findings = gate("batched|mended");
        assertThat(findings.failures()).extracting(Failure::kind).containsExactly(Failure.Kind.SETTINGS_DIFFER);
        assertThat(findings.failures().get(0).message()).contains("batchSize from 10 to 1000000000");
        assertThat(findings.uncompared()).extracting(Uncompared::reason).containsExactly(Uncompared.Reason.FIXED);
        assertThat(findings.uncompared().get(0).message()).contains("base", "jammed");
        assertThat(findings.outcome(false)).isEqualTo(Findings.Outcome.BROKEN);
    }

    @Test
    void eachMemberOfAGroupHasItsOwnTimeAndBytes() throws Exception {
        try (Workspace workspace = new Workspace()) {
            List<Declared> members = named("shop.Till.queue", workspace);
            assertThat(members)
                    .extracting(
                            member -> member.id().name(), member -> member.id().threads())
                    .containsExactlyInAnyOrder(tuple("shop.Till.queue:pay", 2), tuple("shop.Till.queue:peek", 2));
            Declared pay = named("shop.Till.queue:pay", workspace).get(0);
            // The group's combined throughput is nearly all peek's. A sleep is never shorter than asked.
            Run run = alone(pay, workspace);
            assertThat(run.nanosPerOperation()).isGreaterThan(1e6);
            assertThat(run.bytesPerOperation()).isBetween(90e3, 150e3);
        }
    }

    @Test
    void aFailedTeardownIsACrash() throws IOException {
        try (Workspace workspace = new Workspace()) {
            Declared closes = named("shop.Till.closes", workspace).get(0);
            assertThatThrownBy(() -> alone(closes, workspace)).hasMessageContaining("the drawer is short");
        }
    }

    @Test
    void aHungForkFailsItsBenchmark(@TempDir Path folder) throws IOException {
        Findings findings = gateTheHang(folder.resolve("pid"), Duration.ofMillis(300));
        assertThat(findings.failures()).extracting(Failure::kind).containsExactly(Failure.Kind.HUNG);
        assertThat(findings.outcome(false)).isEqualTo(Findings.Outcome.BROKEN);
    }

    @Test
    void anInterruptedGateLeavesNoProcessOrFolder(@TempDir Path folder) throws Exception {
        Path note = Files.createFile(folder.resolve("pid"));
        FutureTask<Findings> gate = new FutureTask<>(() -> gateTheHang(note, Duration.ofMinutes(1)));
        Thread thread = new Thread(gate);
        thread.start();
        while (!gate.isDone() && !Files.readString(note).endsWith("\n")) {
            Thread.sleep(20);
        }
        thread.interrupt();
        assertThatThrownBy(gate::get).hasCauseInstanceOf(InterruptedIOException.class);
        String[] fork = Files.readString(note).strip().split(" ", 2);
        assertThat(ProcessHandle.of(Long.parseLong(fork[0]))
                        .flatMap(process -> process.info().command()))
                .isEmpty();
        assertThat(Path.of(fork[1]).getParent()).doesNotExist();
    }

    @Test
    void aFileThatIsNoJmhJarIsNamed(@TempDir Path folder) throws IOException {
        Side notes = new Side("base", Files.writeString(folder.resolve("notes.jar"), "notes"), List.of());
        try (Workspace workspace = new Workspace()) {
            assertThatThrownBy(() -> list(notes, workspace)).hasMessageContaining("notes.jar is not a JMH jar");
        }
    }

    private static Map<BenchmarkId, Declared> list(Side side, Workspace workspace) throws IOException {
        try (Listing listing = new Listing(side, Map.of(), workspace)) {
            return listing.await();
        }
    }

    private static List<Declared> named(String prefix, Workspace workspace) throws IOException {
        return list(candidate, workspace).values().stream()
                .filter(benchmark -> benchmark.id().name().startsWith(prefix))
                .toList();
    }

    private static Run alone(Declared benchmark, Workspace workspace) throws IOException, ForkException {
        return Lockstep.alone(Contender.of(candidate, benchmark, workspace), BRIEF, workspace);
    }

    private static Schedule brief(Duration timeout) {
        return new Schedule(2, 2, 20, timeout, Duration.ZERO, Duration.ZERO, true);
    }

    private static Findings gate(String regex) throws IOException {
        Selection selection = new Selection(List.of(Pattern.compile(regex)), List.of(), Map.of(), Shard.WHOLE);
        try (Workspace workspace = new Workspace()) {
            return new Gate(new Rules(5, 40, 3), BRIEF, line -> {}).run(base, candidate, selection, workspace);
        }
    }

    private static Findings gateTheHang(Path note, Duration timeout) throws IOException {
        Side side = new Side("base", base.jar(), List.of("-Dpid.file=" + note));
        Selection hangs = new Selection(List.of(Pattern.compile("hangs")), List.of(), Map.of(), Shard.WHOLE);
        try (Workspace workspace = new Workspace()) {
            return new Gate(Rules.DEFAULT, brief(timeout), line -> {}).run(side, side, hangs, workspace);
        }
    }
}
