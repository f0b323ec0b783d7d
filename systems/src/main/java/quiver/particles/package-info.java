/** Shards, bursts and trails, simulated without graphics and without effect on the game. */
@NullMarked
package quiver.particles;

import org.jspecify.annotations.NullMarked;
