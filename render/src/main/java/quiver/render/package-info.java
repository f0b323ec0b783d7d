/** Drawing with OpenGL: a canvas, its camera, layers of tiles, a batch of sprites, and text. */
@NullMarked
package quiver.render;

import org.jspecify.annotations.NullMarked;
