/** Describes an entity of a running world. */
@NullMarked
package quiver.internal.world.inspect;

import org.jspecify.annotations.NullMarked;
