/** Generates terrain from a seed. */
@NullMarked
package quiver.worldgen;

import org.jspecify.annotations.NullMarked;
