package quiver.render.scene;

import quiver.render.atlas.Colours;

/** How a tile or an entity shows in the {@link GlyphLook}. The renderer fills in the defaults and reuses the object. */
public final class Glyph {
    /** The character of what is not drawn. */
    public static final int NONE = 0;

    /** A code point. */
    public int character = NONE;

    public int foreground = Colours.WHITE;

    /** An entity whose background is transparent, as it is at first, keeps that of the ground. */
    public int background = Colours.TRANSPARENT;

    Glyph() {}

    public void set(int character, int foreground) {
        if (!Character.isValidCodePoint(character)) {
            throw new IllegalArgumentException(character + " is not a character. Give the glyph before its colour.");
        }
        this.character = character;
        this.foreground = foreground;
    }

    public void set(int character, int foreground, int background) {
        set(character, foreground);
        this.background = background;
    }

    void copy(Glyph other) {
        character = other.character;
        foreground = other.foreground;
        background = other.background;
    }
}
