/** A fingerprint of simulation state, for proving that two runs agree. */
@NullMarked
package quiver.state;

import org.jspecify.annotations.NullMarked;
