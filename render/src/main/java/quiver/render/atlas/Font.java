package quiver.render.atlas;

/**
 * A font of fixed pitch, whose glyphs are the sprites of a sheet. Each fills its cell, including the gaps between
 * letters and lines. Draw glyphs in white, so that text can take any colour.
 *
 * @param firstCharacter the character of the sheet's first sprite, from which the rest count up
 */
public record Font(Sheet glyphs, char firstCharacter) {
    /** The sprite for a character. For one that the font lacks it is that of '?', if there is one. */
    public int glyph(char character) {
        int index = character - firstCharacter;
        if (index >= 0 && index < glyphs.size()) {
            return glyphs.first() + index;
        }
        return character == '?' ? Sprites.NONE : glyph('?');
    }
}
