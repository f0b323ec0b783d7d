/** A full console of glyphs and backgrounds, against libGDX's BitmapFont and SpriteBatch. */
@NullMarked
package quiver.bench.console;

import org.jspecify.annotations.NullMarked;
