/** Drawing with OpenGL 3.3. */
@NullMarked
package quiver.render;

import org.jspecify.annotations.NullMarked;
