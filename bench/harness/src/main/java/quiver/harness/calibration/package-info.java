/** Measures the gate itself: how often it is wrong, and how long it takes, on benchmarks whose truth is known. */
@NullMarked
package quiver.harness.calibration;

import org.jspecify.annotations.NullMarked;
