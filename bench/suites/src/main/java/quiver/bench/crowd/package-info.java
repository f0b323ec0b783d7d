/** A whole frame of creatures that step, look, find a target and schedule their next step. */
@NullMarked
package quiver.bench.crowd;

import org.jspecify.annotations.NullMarked;
