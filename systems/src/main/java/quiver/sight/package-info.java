/** What can be seen from where: views, lines of sight and fire, and how views change. */
@NullMarked
package quiver.sight;

import org.jspecify.annotations.NullMarked;
