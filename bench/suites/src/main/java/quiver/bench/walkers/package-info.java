/** Crowds that walk to random goals, against plain priority inheritance. */
@NullMarked
package quiver.bench.walkers;

import org.jspecify.annotations.NullMarked;
