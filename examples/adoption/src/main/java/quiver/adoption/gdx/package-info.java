/** Quiver's runtime inside a libGDX application, which keeps its own window, loop and drawing. */
@NullMarked
package quiver.adoption.gdx;

import org.jspecify.annotations.NullMarked;
