/** Speed-based turns, on a second clock of the action queue. */
@NullMarked
package quiver.turns;

import org.jspecify.annotations.NullMarked;
