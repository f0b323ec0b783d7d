/** Projectiles that fly lines of sight over time, and then break or stay as items. */
@NullMarked
package quiver.projectiles;

import org.jspecify.annotations.NullMarked;
