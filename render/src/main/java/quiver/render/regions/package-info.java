/** Shows Voronoi regions while a game is being developed. */
@NullMarked
package quiver.render.regions;

import org.jspecify.annotations.NullMarked;
