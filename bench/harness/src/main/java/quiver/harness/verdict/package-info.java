/** The gate's statistics: from pairs of forks to a verdict with a known error rate. */
@NullMarked
package quiver.harness.verdict;

import org.jspecify.annotations.NullMarked;
