/** A scrolling view of 240x135 tiles, against libGDX's two renderers of tiled maps. */
@NullMarked
package quiver.bench.terrain;

import org.jspecify.annotations.NullMarked;
