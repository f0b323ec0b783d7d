/** Overlays for development: cost per system, changes of visibility, collision shapes and regions. */
@NullMarked
package quiver.render.debug;

import org.jspecify.annotations.NullMarked;
