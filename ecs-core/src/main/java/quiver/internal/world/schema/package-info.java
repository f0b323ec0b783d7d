/** A world's tables as {@code quiver.schema} describes them. */
@NullMarked
package quiver.internal.world.schema;

import org.jspecify.annotations.NullMarked;
