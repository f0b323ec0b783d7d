/** Maps from the Tiled editor, in TMX or JSON, read without graphics. Start at {@link quiver.tiled.TiledMap#read}. */
@NullMarked
package quiver.tiled;

import org.jspecify.annotations.NullMarked;
