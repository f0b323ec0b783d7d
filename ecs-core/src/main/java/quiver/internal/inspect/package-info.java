/** Reads a snapshot's values without the game's classes, and prints and compares them. */
@NullMarked
package quiver.internal.inspect;

import org.jspecify.annotations.NullMarked;
