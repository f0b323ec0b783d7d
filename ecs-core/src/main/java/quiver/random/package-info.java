/** Seeded random numbers that are the same on every JDK. */
@NullMarked
package quiver.random;

import org.jspecify.annotations.NullMarked;
