/** Overlays for development: cost per system, changes of visibility and collision shapes. */
@NullMarked
package quiver.render.debug;

import org.jspecify.annotations.NullMarked;
