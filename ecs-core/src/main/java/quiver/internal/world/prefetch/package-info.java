/** Reading the data of entities ahead of the loops that use it. */
@NullMarked
package quiver.internal.world.prefetch;

import org.jspecify.annotations.NullMarked;
