/** Items in holders, eight to a holder on average, with answers in both directions. */
@NullMarked
package quiver.bench.relations;

import org.jspecify.annotations.NullMarked;
