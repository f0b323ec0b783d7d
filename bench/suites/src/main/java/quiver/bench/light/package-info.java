/** A thousand coloured lights, of which some move. */
@NullMarked
package quiver.bench.light;

import org.jspecify.annotations.NullMarked;
