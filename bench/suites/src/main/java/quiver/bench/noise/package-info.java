/** Perlin noise, against SquidLib's FastNoise. */
@NullMarked
package quiver.bench.noise;

import org.jspecify.annotations.NullMarked;
