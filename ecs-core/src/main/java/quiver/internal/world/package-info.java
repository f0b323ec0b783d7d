/** What the packages behind {@code quiver.world} share. None of them is part of the API. */
@NullMarked
package quiver.internal.world;

import org.jspecify.annotations.NullMarked;
