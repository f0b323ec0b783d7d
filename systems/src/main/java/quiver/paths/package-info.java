/** Cheapest routes, connected regions and distance fields over a terrain. Nothing here needs a world. */
@NullMarked
package quiver.paths;

import org.jspecify.annotations.NullMarked;
