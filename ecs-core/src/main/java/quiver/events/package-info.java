/** Typed events between systems. */
@NullMarked
package quiver.events;

import org.jspecify.annotations.NullMarked;
