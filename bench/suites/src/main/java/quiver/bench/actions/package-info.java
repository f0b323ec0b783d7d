/** Scheduling, firing and cancelling delayed actions. */
@NullMarked
package quiver.bench.actions;

import org.jspecify.annotations.NullMarked;
