/** Sharing bulk work between threads, with no garbage and the same result for any number of them. */
@NullMarked
package quiver.parallel;

import org.jspecify.annotations.NullMarked;
