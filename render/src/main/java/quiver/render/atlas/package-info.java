/** Images, sprites and the atlas that holds them. Nothing here needs a display or OpenGL. */
@NullMarked
package quiver.render.atlas;

import org.jspecify.annotations.NullMarked;
