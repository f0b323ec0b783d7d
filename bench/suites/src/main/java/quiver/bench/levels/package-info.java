/** Changing level, which should cost what the traveller carries and nothing for the rest of either level. */
@NullMarked
package quiver.bench.levels;

import org.jspecify.annotations.NullMarked;
