/** Entities of 64 compositions and seven systems in each library, for the iterate and lifecycle suites. */
@NullMarked
package quiver.bench.mixed;

import org.jspecify.annotations.NullMarked;
