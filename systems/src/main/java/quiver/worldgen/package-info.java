/**
 * Generates levels from a seed, fills them with vaults, and offers the parts alone: Poisson-disk points, Voronoi regions, noise, scattering.
 */
@NullMarked
package quiver.worldgen;

import org.jspecify.annotations.NullMarked;
