package quiver.render.scene;

import quiver.tiles.TerrainType;

/** Says how tiles show as glyphs. It is asked about each tile on the screen, for each picture. */
@FunctionalInterface
public interface GlyphRule {
    /** Changes what should differ from the type's own glyph. Out of sight, the type is the one last seen. */
    void describe(TerrainType type, int x, int y, Glyph glyph);
}
