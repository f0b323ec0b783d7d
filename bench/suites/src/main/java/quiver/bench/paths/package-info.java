/** Routes from one tile to another, against gdx-ai. */
@NullMarked
package quiver.bench.paths;

import org.jspecify.annotations.NullMarked;
