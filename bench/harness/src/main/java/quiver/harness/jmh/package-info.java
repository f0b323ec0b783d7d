/** What JMH means by a benchmark and a mode. Uses only the JDK, so it also loads beside any benchmark jar. */
@NullMarked
package quiver.harness.jmh;

import org.jspecify.annotations.NullMarked;
