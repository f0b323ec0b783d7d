/** Generating whole levels and stamping vaults into them, at sizes that show whether the time is linear in the area. */
@NullMarked
package quiver.bench.worldgen;

import org.jspecify.annotations.NullMarked;
