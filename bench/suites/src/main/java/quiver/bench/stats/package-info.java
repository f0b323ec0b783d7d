/** What it costs to leave frame statistics on. */
@NullMarked
package quiver.bench.stats;

import org.jspecify.annotations.NullMarked;
