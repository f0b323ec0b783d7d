package quiver.render.scene;

import quiver.render.atlas.Colours;

/**
 * How one entity is drawn in one picture. The renderer fills in the defaults and reuses the object. A sprite is drawn
 * at the scale of the tiles, centred on its tile; a taller one stands on the tile's lower edge. For a large entity
 * the same holds of its square, and a sprite that is narrower is first enlarged by a whole factor.
 */
public final class Look {
    /** The sprite, with any flips. With none, the entity is not drawn. */
    public int sprite;

    public int tint;

    /** Clockwise, about the sprite's centre. */
    public float radians;

    public float scale;

    /** In tiles. */
    public float offsetX;

    public float offsetY;

    /** How it shows in the {@link GlyphLook}. */
    public final Glyph glyph = new Glyph();

    int stepX;
    int stepY;
    boolean moving;

    Look() {}

    /** How many columns the entity's last step on the screen took it, which tells the way it faces; 0 before any. */
    public int stepX() {
        return stepX;
    }

    public int stepY() {
        return stepY;
    }

    /** Whether it is between two tiles. */
    public boolean isMoving() {
        return moving;
    }

    void standStill() {
        stepX = 0;
        stepY = 0;
        moving = false;
    }

    void reset(int layerSprite, Glyph layerGlyph) {
        sprite = layerSprite;
        glyph.copy(layerGlyph);
        tint = Colours.WHITE;
        radians = 0;
        scale = 1;
        offsetX = 0;
        offsetY = 0;
    }
}
