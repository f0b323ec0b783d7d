/** A game of several levels, each a world of its own. Start at {@link quiver.levels.Levels}. */
@NullMarked
package quiver.levels;

import org.jspecify.annotations.NullMarked;
