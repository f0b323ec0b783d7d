/** Describes entities and saves as text, and finds where two worlds differ. */
@NullMarked
package quiver.inspect;

import org.jspecify.annotations.NullMarked;
