/** The game's sounds, synthesised from ringing tones and filtered noise. */
@NullMarked
package quiver.hunt.sounds;

import org.jspecify.annotations.NullMarked;
