/** A whole frame: replace some entities, then move them all. */
@NullMarked
package quiver.bench.churn;

import org.jspecify.annotations.NullMarked;
