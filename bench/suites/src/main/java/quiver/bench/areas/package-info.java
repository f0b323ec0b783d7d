/** The shapes of spells, and gas that spreads. */
@NullMarked
package quiver.bench.areas;

import org.jspecify.annotations.NullMarked;
