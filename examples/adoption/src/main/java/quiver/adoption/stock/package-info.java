/** A game of bombs and monsters, written against Artemis alone. It knows nothing of Quiver. */
@NullMarked
package quiver.adoption.stock;

import org.jspecify.annotations.NullMarked;
