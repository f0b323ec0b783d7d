/**
 * The gate's findings for a terminal, a pull request, a CI server, a script and a browser.
 *
 * <h2>gate.json</h2>
 *
 * <dl>
 *   <dt>{@code outcome}
 *   <dd>{@code passed}, {@code regressed}, {@code broken} or {@code inconclusive}. A script should test this, since
 *       {@code benchmarks} leaves out those that failed.
 *   <dt>{@code margin}, {@code notes[]}, {@code missingShards[]}
 *   <dd>The value of {@code --margin}, what the report says besides its table, and the shards that a merge lacks.
 *   <dt>{@code commit}, {@code baseCommit}
 *   <dd>{@code id}, {@code date}, {@code subject}, {@code ancestors[]}, and {@code modified} if tracked files had
 *       uncommitted changes. It is null for a jar of no named commit.
 *   <dt>{@code date}, {@code machine}, {@code jvm}, {@code baseJvm}
 *   <dd>When the run began, the processor and system, and each side's JVM with the arguments that the run added. No
 *       host or user is named.
 *   <dt>{@code added[]}, {@code failed[]}, {@code uncompared[]}
 *   <dd>The benchmarks that were not judged. In the last two, {@code cause} is the word that the table shows.
 *   <dt>{@code benchmarks[]}
 *   <dd>{@code name}, {@code mode}, {@code params}, {@code threads}, {@code verdict}, {@code pairs} and
 *       {@code settled}, and the fields below.
 * </dl>
 *
 * <p>Each benchmark also has these fields.
 *
 * <dl>
 *   <dt>{@code change}, {@code low}, {@code high}, {@code spread}, {@code margin}
 *   <dd>In percent: the change in time, its interval, the pairs' standard deviation, and the margin for time.
 *   <dt>{@code timeVerdict}, {@code baseNanos}, {@code candidateNanos}
 *   <dd>The verdict on time alone, and each side's time per operation.
 *   <dt>{@code allocation{verdict,base,candidate,change,low,high}}
 *   <dd>Bytes per operation.
 *   <dt>{@code p99{verdict,baseNanos,candidateNanos,change,low,high}}
 *   <dd>The 99th percentile in sample mode, or null.
 *   <dt>{@code accepted[]}, {@code renamedFrom}
 *   <dd>A sentence for each acceptance that counted, and the base's name for it or null.
 *   <dt>{@code grown[{method,base,candidate}]}
 *   <dd>The methods behind a regression.
 * </dl>
 *
 * <p>For each regression one more pair runs under JFR. It gives a differential flame graph, of time or else of
 * allocation, and up to five methods whose cost per operation grew, each counted with the JDK methods that it calls.
 * Time covers running, and waits of 1 ms or more; collector pauses are spread over all methods. A benchmark too brief
 * to be sampled has no graph.
 *
 * <h2>junit.xml</h2>
 *
 * <p>A regression is a failure. A benchmark that crashed, hung, vanished or has other settings is an error. One that
 * was not compared is skipped. An inconclusive one is skipped too, or under {@code --strict} is a failure.
 *
 * <h2>Exports</h2>
 *
 * <p>{@code bencher.json} has the measures {@code latency} in ns, {@code allocated-bytes}, {@code latency-p99} in
 * sample mode, and {@code time-ratio} with its bounds. {@code github-action-benchmark.json} has an entry for time per
 * operation, one for bytes, and one for p99 in sample mode. Allocation that cannot be told from JMH's own is exported
 * as 0, and tables show it as a bound, such as {@code under 0.5}.
 *
 * <h2>Shards</h2>
 *
 * <p>The form of {@code shard.json} may change between versions. A merge refuses a shard or benchmark that comes
 * twice, and shards of different commits, selections, margins, policies or JVM arguments. Where a side has no commit,
 * or has uncommitted changes, its jars must hold the same classes in every shard. The whole is strict if any shard
 * was.
 */
@NullMarked
package quiver.harness.report;

import org.jspecify.annotations.NullMarked;
