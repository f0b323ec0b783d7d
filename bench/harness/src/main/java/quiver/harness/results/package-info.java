/** Reads the result files that JMH writes, and sets two of them side by side. */
@NullMarked
package quiver.harness.results;

import org.jspecify.annotations.NullMarked;
