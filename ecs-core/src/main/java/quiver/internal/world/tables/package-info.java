/** A world's tables, and the spawning of entities into them. */
@NullMarked
package quiver.internal.world.tables;

import org.jspecify.annotations.NullMarked;
