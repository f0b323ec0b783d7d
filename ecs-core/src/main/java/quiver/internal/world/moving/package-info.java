/** Moving entities from one world to another. */
@NullMarked
package quiver.internal.world.moving;

import org.jspecify.annotations.NullMarked;
