/** All that rests on how Artemis works inside: its managers, subscriptions and purge. */
@NullMarked
package quiver.internal.world.artemis;

import org.jspecify.annotations.NullMarked;
