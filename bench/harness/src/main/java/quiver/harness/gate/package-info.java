/** Decides whether one JMH jar is slower than another, by running their forks in lockstep. */
@NullMarked
package quiver.harness.gate;

import org.jspecify.annotations.NullMarked;
