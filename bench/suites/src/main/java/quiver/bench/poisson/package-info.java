/** Poisson-disk sampling, against SquidLib and against quadratic rejection sampling. */
@NullMarked
package quiver.bench.poisson;

import org.jspecify.annotations.NullMarked;
