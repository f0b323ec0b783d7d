/** A window or an offscreen picture with an OpenGL 3.3 core context, and its keyboard and mouse. */
@NullMarked
package quiver.render.display;

import org.jspecify.annotations.NullMarked;
