/**
 * Finds steps and drifts in the gate's stored reports.
 *
 * <h2>Which reports count</h2>
 *
 * <dl>
 *   <dt>Several reports on one commit
 *   <dd>Averages them by their precision. A copy of a report counts once.
 *   <dt>Commits without a report, as with nightly runs
 *   <dd>Gives a step the range of commits that it may lie in, to bisect.
 *   <dt>A stretch that no report spans
 *   <dd>Takes it as no change, and leaves a break in the line.
 *   <dt>Merges and branches
 *   <dd>Follows first parents, along the branch with the most reported commits. Reports of other branches are left
 *       out.
 *   <dt>An accepted rename
 *   <dd>Continues the trend under the new name.
 *   <dt>An accepted slowdown
 *   <dd>Shows it like any other.
 *   <dt>Two jars
 *   <dd>Needs the gate to have had {@code --base-commit} and {@code --commit}.
 *   <dt>Uncommitted changes, or one JVM against another
 *   <dd>Leaves the report out.
 * </dl>
 *
 * <p>A history can hold 5,000 commits.
 *
 * <h2>The method</h2>
 *
 * <p>Each report measures the sum of the changes between its two commits. History fits those sums by weighted least
 * squares, and adds the best step or drift for as long as it passes a t test that is corrected for the number of
 * commits. A report's noise is estimated from its own pairs together with the other reports of its machine. The gate
 * stops sooner when its first pairs look fast, which would bend a long chain downwards, so from ten reports on that
 * bias is estimated and removed.
 *
 * <h2>The JSON of history</h2>
 *
 * <p>Each entry of {@code benchmarks} has these fields. Commits are full hashes, and changes are in percent.
 *
 * <dl>
 *   <dt>{@code name}, {@code mode}, {@code params}, {@code threads}, {@code formerNames[]}
 *   <dd>Which benchmark it is.
 *   <dt>{@code change}, {@code low}, {@code high}
 *   <dd>The change from its first commit to its last.
 *   <dt>{@code changePoints[{commit,change,low,high,good,bad}]}
 *   <dd>The steps. {@code commit} is the likeliest, and {@code good..bad} is the range that fits nearly as well.
 *   <dt>{@code drifts[{from,to,change}]}
 *   <dd>The drifts.
 *   <dt>{@code trend[{commit,change,low,high}]}
 *   <dd>The plotted line.
 * </dl>
 */
@NullMarked
package quiver.harness.history;

import org.jspecify.annotations.NullMarked;
