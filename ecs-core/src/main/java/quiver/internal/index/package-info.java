/** What the tile index offers to sight. Not part of the API. */
@NullMarked
package quiver.internal.index;

import org.jspecify.annotations.NullMarked;
