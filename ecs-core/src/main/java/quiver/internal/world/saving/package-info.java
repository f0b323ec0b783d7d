/** Saving, hashing, loading and resetting a whole world. */
@NullMarked
package quiver.internal.world.saving;

import org.jspecify.annotations.NullMarked;
