/** Entities with a position and a velocity in each library, for the iterate, churn and lifecycle suites. */
@NullMarked
package quiver.bench.movers;

import org.jspecify.annotations.NullMarked;
