/** Timed effects such as sleep, poison and haste, which last for turns or milliseconds. */
@NullMarked
package quiver.effects;

import org.jspecify.annotations.NullMarked;
