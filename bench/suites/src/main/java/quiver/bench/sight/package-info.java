/** One step of a viewer, with the change of its view. */
@NullMarked
package quiver.bench.sight;

import org.jspecify.annotations.NullMarked;
