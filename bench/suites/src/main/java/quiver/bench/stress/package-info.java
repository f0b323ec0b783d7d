/** Quiver alone, on inputs that are awkward for it. */
@NullMarked
package quiver.bench.stress;

import org.jspecify.annotations.NullMarked;
