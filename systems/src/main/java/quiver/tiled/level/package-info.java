/** Turns an orthogonal Tiled map into terrain, colliders, a start and entities. */
@NullMarked
package quiver.tiled.level;

import org.jspecify.annotations.NullMarked;
