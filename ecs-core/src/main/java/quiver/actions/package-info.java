/** One pooled queue for everything that happens later. */
@NullMarked
package quiver.actions;

import org.jspecify.annotations.NullMarked;
