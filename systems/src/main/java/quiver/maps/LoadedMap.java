package quiver.maps;

import quiver.tiles.Terrain;

/**
 * What a map file held.
 *
 * @param start the marked start as a {@link Tile}, or {@link Tile#NONE}
 */
public record LoadedMap(MapFormat format, Terrain terrain, int start) {}
