/** Systems that draw a world, and the loop that runs them. They draw in the order they were added to the world. */
@NullMarked
package quiver.render.scene;

import org.jspecify.annotations.NullMarked;
