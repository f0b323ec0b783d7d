/** What Quiver's own systems share to keep time. Not for games. */
@NullMarked
package quiver.internal.schedule;

import org.jspecify.annotations.NullMarked;
