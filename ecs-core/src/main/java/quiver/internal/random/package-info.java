/** The algorithm behind every random number. Not part of the API. */
@NullMarked
package quiver.internal.random;

import org.jspecify.annotations.NullMarked;
