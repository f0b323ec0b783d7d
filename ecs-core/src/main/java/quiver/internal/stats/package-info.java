/** The JVM's counters. Not part of the API. */
@NullMarked
package quiver.internal.stats;

import org.jspecify.annotations.NullMarked;
