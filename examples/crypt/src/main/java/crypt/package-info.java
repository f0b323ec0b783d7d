/** A roguelike. Start reading at {@link crypt.Dungeon}. */
@NullMarked
package crypt;

import org.jspecify.annotations.NullMarked;
