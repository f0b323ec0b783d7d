/** What each system costs in time and garbage. */
@NullMarked
package quiver.stats;

import org.jspecify.annotations.NullMarked;
