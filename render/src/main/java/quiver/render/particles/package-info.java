/** Draws particles, and lets them be cut from an atlas. */
@NullMarked
package quiver.render.particles;

import org.jspecify.annotations.NullMarked;
