/** Saving the reference game to a file, and loading it again. */
@NullMarked
package quiver.bench.snapshots;

import org.jspecify.annotations.NullMarked;
