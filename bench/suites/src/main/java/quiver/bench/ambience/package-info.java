/** Working out what a listener hears. No peer does this. */
@NullMarked
package quiver.bench.ambience;

import org.jspecify.annotations.NullMarked;
