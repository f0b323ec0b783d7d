/**
 * Decides whether one JMH jar is slower than another, by running their forks in lockstep.
 *
 * <p>The forks are JMH's own, with the JVM arguments and compiler hints that it gives them. A JMH profiler makes each
 * wait for its turn. If one fork overruns its turn, the other gets a longer one, so both run for equally long.
 *
 * <h2>The length of a measurement</h2>
 *
 * <p>The first five pairs measure from a half to one and a half times {@code --turns}, so that a periodic pause cannot
 * fall just outside all of them. Later pairs are down to a third as long if forks differ more than turns do, and up to
 * twice as long if turns differ more. However slow an operation is, a fork without iteration fixtures measures at
 * least ten turns, or all that its pair was given if those are fewer.
 *
 * <p>In sample mode, turns and measurements are made up to ten times longer for a slow operation, to get 200 samples
 * in a turn and 1,000 in a fork. If a fork gets fewer than 100, p99 is not judged; raise {@code --turns} to get more.
 *
 * <h2>Fixtures</h2>
 *
 * <p>The gate rewrites the class that JMH generates around a benchmark, so that one iteration can span many turns. It
 * also stops JMH from reporting each turn, which would disturb the next. It does not change the jar, the benchmark's
 * own classes or the code that JMH times.
 *
 * <dl>
 *   <dt>{@code Level.Trial}
 *   <dd>Once in each fork.
 *   <dt>{@code Level.Iteration}
 *   <dd>Whenever the fork has run for the declared iteration time, and where warm-up ends.
 *       <code>&#64;AuxCounters</code> are reset with it.
 *   <dt>{@code Level.Invocation}
 *   <dd>Around every invocation.
 * </dl>
 *
 * <p>No fixture's time or allocation is charged to the benchmark, except what an invocation fixture has other threads
 * allocate.
 *
 * <p>The cost of a benchmark with an iteration fixture may change through an iteration, as when a cache fills. So each
 * fork is measured for whole iterations, which is slow with JMH's default of 10 s. If such a fixture takes JMH's
 * {@code Control}, each iteration is one turn. Teardown follows a last brief turn that is not measured.
 *
 * <h2>Warming up</h2>
 *
 * <p>A fork has <em>settled</em> when its recent turns pass two tests. Both forks go on until both have settled.
 *
 * <dl>
 *   <dt>Speed
 *   <dd>The fastest quarter of those turns is not 10% faster than the best turn before them.
 *   <dt>JIT
 *   <dd>The JIT compiled for less than a quarter of their time, or the fork has run for 5 s.
 * </dl>
 *
 * <p>No test can foresee a change that has yet to come. So the first pair warms up for 2 s, or for the benchmark's own
 * <code>&#64;Warmup</code> if that is longer, up to half of {@code --max-warmup}. Each later pair warms up for as long
 * as the first needed to reach its final speed. If a later pair has that speed in under half the time, the machine was
 * slow and not the code, so the rest warm up for twice that pair's time.
 *
 * <p>The measured turns must pass the same tests, or they count as warm-up and the pair measures again. After
 * {@code --max-warmup} it is measured once more as it is. If half the pairs end so, the benchmark is <em>not
 * settled</em>: its time and p99 are inconclusive, whatever they show, and it gets no more pairs.
 *
 * <p>A single-shot benchmark is as cold as it declares. It keeps its own iterations, and each is one turn.
 *
 * <h2>Settings that must agree</h2>
 *
 * <dl>
 *   <dt>Every benchmark
 *   <dd>The measurement's {@code batchSize}, <code>&#64;OperationsPerInvocation</code>,
 *       <code>&#64;GroupThreads</code>, the JVM and arguments of <code>&#64;Fork</code>, and whether it has invocation
 *       fixtures.
 *   <dt>One with iteration fixtures
 *   <dd>The measurement's iteration time.
 *   <dt>A single shot
 *   <dd>The number of warm-up and measured iterations, and the warm-up's {@code batchSize}.
 * </dl>
 *
 * <p>The gate chooses the number of forks, and of iterations in the other modes, so those may differ. So may the time
 * unit and <code>&#64;Timeout</code>.
 *
 * <h2>Builds</h2>
 *
 * <p>If the path of the jar is a glob that matches several files, the gate takes the one that the build wrote. A
 * commit without {@code gate.properties} is built by the candidate's. That file is in UTF-8, and at most 256 KiB.
 *
 * <p>A commit is copied to a temporary folder and built there, without {@code .git} or submodules. The repository is
 * only read. An interrupted gate kills its processes and deletes that folder. After {@code kill -9} the forks still
 * end by themselves, but the folder stays and a build that is under way runs on.
 *
 * <h2>Limits</h2>
 *
 * <ul>
 *   <li>The members of a <code>&#64;Group</code> are judged apart, as {@code group:member}, with the whole group
 *       running. They share one allocation figure and one flame graph.
 *   <li>{@code java.io.tmpdir} holds a socket, so its path can have at most about 70 characters.
 * </ul>
 */
@NullMarked
package quiver.harness.gate;

import org.jspecify.annotations.NullMarked;
