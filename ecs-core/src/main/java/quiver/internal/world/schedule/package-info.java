/** What runs when: the clock, the systems of a frame, and the syncs between them. */
@NullMarked
package quiver.internal.world.schedule;

import org.jspecify.annotations.NullMarked;
