/** The reference game: hunters wander a map, shoot at what they see, die, come back and gather arrows. Start at {@link quiver.hunt.Hunt}. */
@NullMarked
package quiver.hunt;

import org.jspecify.annotations.NullMarked;
