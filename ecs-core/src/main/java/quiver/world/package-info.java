/** The world: Artemis with generational handles, packed tables, prefabs and a fixed-step clock. */
@NullMarked
package quiver.world;

import org.jspecify.annotations.NullMarked;
