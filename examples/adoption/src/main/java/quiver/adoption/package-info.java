/** The steps by which the game in {@code stock} takes on Quiver, and the three small classes that they need. */
@NullMarked
package quiver.adoption;

import org.jspecify.annotations.NullMarked;
