/** Poisson-disk sampling, against SquidLib. */
@NullMarked
package quiver.bench.poisson;

import org.jspecify.annotations.NullMarked;
