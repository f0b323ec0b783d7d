/**
 * The gate's statistics: from pairs of forks to a verdict with a known error rate.
 *
 * <p>Each pair gives one figure for each of these tests, and each test has a tolerance.
 *
 * <dl>
 *   <dt>Total time
 *   <dd>Log ratio of all time over all operations, so a rare pause counts in full. The tolerance is the margin.
 *   <dt>Typical time
 *   <dd>Median of the rounds' log ratios. The tolerance is the margin. It can only confirm a regression, and only
 *       while total time is inconclusive with a mean above the margin.
 *   <dt>Allocation
 *   <dd>Difference in bytes per operation, from the JVM's counters for all threads but JMH's main one. The tolerance
 *       is the margin's share of the base, plus 2 KB a thread and turn for JMH's own use.
 *   <dt>p99, in sample mode
 *   <dd>Log ratio of the 99th percentiles of all that each fork sampled. The tolerance is the margin.
 * </dl>
 *
 * <p>One false alarm fails a suite, so lower bounds divide the error rate by the looks, the tests and the benchmarks
 * of all shards. A suite is clear only if every benchmark is, so upper bounds divide it by the looks alone. The first
 * look counts twice, since most benchmarks end there. Intervals reach further down than up, and "improved" has no
 * correction for the size of the suite.
 */
@NullMarked
package quiver.harness.verdict;

import org.jspecify.annotations.NullMarked;
