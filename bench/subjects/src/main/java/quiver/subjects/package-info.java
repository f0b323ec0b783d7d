/** Benchmarks whose true slowdown is known, so that the gate's verdicts on them can be marked right or wrong. */
@NullMarked
package quiver.subjects;

import org.jspecify.annotations.NullMarked;
