/** Filling the fields of systems and services. */
@NullMarked
package quiver.internal.world.injection;

import org.jspecify.annotations.NullMarked;
