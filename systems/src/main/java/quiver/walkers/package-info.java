/** Crowds of creatures that walk to goals of their own, and make way for each other. */
@NullMarked
package quiver.walkers;

import org.jspecify.annotations.NullMarked;
