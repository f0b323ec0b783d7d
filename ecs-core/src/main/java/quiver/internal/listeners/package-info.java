/** The list that holds every kind of listener, and the rule for those that throw. Not for games. */
@NullMarked
package quiver.internal.listeners;

import org.jspecify.annotations.NullMarked;
