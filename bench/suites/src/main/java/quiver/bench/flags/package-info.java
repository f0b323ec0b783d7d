/** Twenty statuses on each entity, which would be a million combinations of components. */
@NullMarked
package quiver.bench.flags;

import org.jspecify.annotations.NullMarked;
