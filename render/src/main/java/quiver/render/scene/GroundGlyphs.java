package quiver.render.scene;

import java.util.HashMap;
import java.util.Map;
import quiver.render.atlas.Colours;
import quiver.tiles.TerrainType;

/** The glyph of each type of terrain. A type that was given none looks like the built-in type that behaves as it does. */
final class GroundGlyphs {
    private final Map<TerrainType, Glyph> glyphs = new HashMap<>();

    // Few backgrounds are black, since light and fog show best on a background.
    GroundGlyphs() {
        put(TerrainType.WALL, '#', 0xFFDCD7CD, 0xFF6E6860);
        put(TerrainType.BRICK_WALL, '#', 0xFFC88C6E, 0xFF553428);
        put(TerrainType.FLOOR, '·', 0xFFB4B4B4, 0xFF38383C);
        put(TerrainType.FLAGSTONES, '·', 0xFFC8C3B4, 0xFF403C36);
        put(TerrainType.WATER, '≈', 0xFF6EA5F0, 0xFF14326E);
        put(TerrainType.TREE, '♣', 0xFF46B450, 0xFF142814);
        put(TerrainType.CLOSED_DOOR, '+', 0xFFF0BE6E, 0xFF5A3C1E);
        put(TerrainType.OPEN_DOOR, '\'', 0xFFF0BE6E, 0xFF38383C);
        put(TerrainType.BRIDGE, '=', 0xFFC89650, 0xFF3C2814);
        put(TerrainType.GRASS, '"', 0xFF4B8C46, 0xFF142814);
        put(TerrainType.SAND, '·', 0xFFDCC882, 0xFF463C23);
        put(TerrainType.DIRT, '·', 0xFFA07850, 0xFF2D2016);
        put(TerrainType.SNOW, '·', Colours.WHITE, 0xFF788290);
        put(TerrainType.OBSTACLE, '■', 0xFFB4AFA5, 0xFF38383C);
        put(TerrainType.VOID, ' ', Colours.WHITE, Colours.BLACK);
    }

    void put(TerrainType type, int character, int foreground, int background) {
        Glyph glyph = new Glyph();
        glyph.set(character, foreground, background);
        glyphs.put(type, glyph);
    }

    Glyph of(TerrainType type) {
        Glyph glyph = glyphs.get(type);
        return glyph != null ? glyph : of(builtInLike(type));
    }

    private static TerrainType builtInLike(TerrainType type) {
        if (type.hasTag(TerrainType.WATER_TAG)) {
            return TerrainType.WATER;
        }
        if (type.hasTag(TerrainType.CLOSED_DOOR_TAG)) {
            return TerrainType.CLOSED_DOOR;
        }
        return type.walkable() ? TerrainType.FLOOR : type.transparent() ? TerrainType.OBSTACLE : TerrainType.WALL;
    }
}
