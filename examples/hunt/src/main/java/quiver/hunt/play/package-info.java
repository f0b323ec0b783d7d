/** The reference game as it is seen, heard and played. */
@NullMarked
package quiver.hunt.play;

import org.jspecify.annotations.NullMarked;
