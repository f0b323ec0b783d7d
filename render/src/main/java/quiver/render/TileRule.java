package quiver.render;

import java.util.Map;
import quiver.render.atlas.Sprites;
import quiver.tiles.TerrainType;

/**
 * Chooses the sprite for a tile of terrain. It may look at the eight tiles around, since a change to any of them has
 * it asked again. It is also asked whenever the tile comes back into view, so for variety hash the position rather
 * than drawing a random number.
 */
@FunctionalInterface
public interface TileRule {
    /** The sprite, with any flips, or {@link quiver.render.atlas.Sprites#NONE}. */
    int sprite(TerrainType type, int x, int y);

    /** One sprite for each type, and none for the types left out. */
    static TileRule of(Map<TerrainType, Integer> sprites) {
        Map<TerrainType, Integer> copy = Map.copyOf(sprites);
        return (type, x, y) -> copy.getOrDefault(type, Sprites.NONE);
    }
}
