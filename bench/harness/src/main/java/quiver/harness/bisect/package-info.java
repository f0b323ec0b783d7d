/**
 * Finds the commit that made a benchmark slower, or made it allocate more.
 *
 * <h2>The search</h2>
 *
 * <ul>
 *   <li>It gates the bad commit against the good one, follows the benchmark that regressed most, and lists the others.
 *   <li>It halves the commits between them, and gates each one that it tries against the good commit. A commit is bad
 *       if its time is nearer to the bad commit's than to the good one's, or is twice the good one's.
 *   <li>It skips a commit that does not build, or whose benchmark crashes, is missing or has other settings.
 *   <li>If the search ends on a merge whose branch brought the change, it goes on inside that branch.
 *   <li>It confirms the commit that it found by gating it against the one before.
 * </ul>
 *
 * <p>Accepted renames are followed, so a benchmark may have its name at either end. Accepted slowdowns and the
 * project's margins are ignored. Each commit is built at most once, in a temporary folder, by its own
 * {@code gate.properties}.
 *
 * <h2>The JSON of gate bisect</h2>
 *
 * <dl>
 *   <dt>{@code commit}
 *   <dd>The full hash, or null with status 3.
 *   <dt>{@code name}, {@code params}, {@code measure}
 *   <dd>The benchmark as the good commit calls it, and {@code time}, {@code p99} or {@code bytes}.
 *   <dt>{@code change}, {@code total}
 *   <dd>The change at the commit, and from good to bad: in percent, or in bytes per operation.
 *   <dt>{@code confirmed}, {@code suspects[]}
 *   <dd>Whether the last run was a regression, and the commits that it spanned.
 *   <dt>{@code merges[]}, {@code skipped[{commit,cause}]}
 *   <dd>The merges that brought the commit in, and the commits that could not be tested.
 * </dl>
 *
 * <p>If two commits each made a part of the change, compare {@code change} with {@code total}, and bisect the rest of
 * the range again.
 */
@NullMarked
package quiver.harness.bisect;

import org.jspecify.annotations.NullMarked;
