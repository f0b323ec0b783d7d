/** Frames of a swarm of particles, and breaking a sprite. */
@NullMarked
package quiver.bench.particles;

import org.jspecify.annotations.NullMarked;
