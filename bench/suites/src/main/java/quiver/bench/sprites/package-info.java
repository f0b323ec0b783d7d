/** Moving sprites, against libGDX's SpriteBatch. */
@NullMarked
package quiver.bench.sprites;

import org.jspecify.annotations.NullMarked;
