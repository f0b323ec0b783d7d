/** Draws orthogonal Tiled maps as the editor shows them. */
@NullMarked
package quiver.render.tiled;

import org.jspecify.annotations.NullMarked;
