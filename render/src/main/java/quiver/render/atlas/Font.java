package quiver.render.atlas;

import java.util.Arrays;
import java.util.stream.IntStream;
import quiver.internal.unicode.Accents;

/**
 * A font of fixed pitch, whose glyphs are sprites of an atlas. Each fills its cell, including the gaps between letters
 * and lines. Draw glyphs in white, so that text can take any colour. {@link AtlasBuilder#cp437} and {@link
 * AtlasBuilder#trueType} make fonts from files, and {@link Atlas#font} is built in.
 *
 * <p>Characters are Unicode code points. A look-up takes constant time and allocates nothing. A font never changes.
 */
public final class Font {
    private static final int PAGE_BITS = 8;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;

    // Each character of the first is shown as that of the second by a font that lacks it.
    private static final String TYPOGRAPHIC = "‘’‚“”„‐‑–—−\u00A0\u202F\u3000βμ─│┌┐└┘▲▼·≈♣■";
    private static final String PLAIN = "'',\"\"\"-----   ßµ-|++++^v.~T#";

    private final Sheet glyphs;
    private final char firstCharacter;

    /** The sprite of each character, in pages that are empty where the font has nothing. */
    private final int[][] pages;

    /** A font whose characters count up from that of the sheet's first sprite. */
    public Font(Sheet glyphs, char firstCharacter) {
        this(
                glyphs,
                IntStream.range(firstCharacter, firstCharacter + glyphs.size()).toArray());
    }

    /** A font whose sheet shows these characters in reading order. */
    public Font(Sheet glyphs, String characters) {
        this(glyphs, characters.codePoints().toArray());
    }

    Font(Sheet glyphs, int[] characters) {
        if (characters.length == 0 || characters.length > glyphs.size()) {
            throw new IllegalArgumentException("A sheet of " + glyphs.size() + " sprites makes a font of 1 to "
                    + glyphs.size() + " characters, not " + characters.length + ".");
        }
        this.glyphs = glyphs;
        firstCharacter = (char) characters[0];
        pages = new int[(Arrays.stream(characters).max().orElseThrow() >> PAGE_BITS) + 1][0];
        for (int i = characters.length - 1; i >= 0; i--) {
            int page = characters[i] >> PAGE_BITS;
            if (pages[page].length == 0) {
                pages[page] = new int[PAGE_SIZE];
            }
            pages[page][characters[i] % PAGE_SIZE] = glyphs.get(i);
        }
    }

    /** All the font's sprites. The first has the size of a cell. */
    public Sheet glyphs() {
        return glyphs;
    }

    /** The character of the first sprite. */
    public char firstCharacter() {
        return firstCharacter;
    }

    /** Whether the character has a glyph of its own. */
    public boolean has(int character) {
        return ownGlyph(character) != Sprites.NONE;
    }

    /**
     * The sprite for a character. If the font lacks it, a letter loses its accents, a curly quote or a dash becomes the
     * plain one, the frames, arrows and terrain that Quiver itself draws become ASCII, and anything else becomes '?', if the font has that.
     */
    public int glyph(int character) {
        int glyph = ownGlyph(character);
        return glyph != Sprites.NONE ? glyph : substitute(character);
    }

    private int ownGlyph(int character) {
        int page = character >>> PAGE_BITS;
        return page < pages.length && pages[page].length > 0 ? pages[page][character % PAGE_SIZE] : Sprites.NONE;
    }

    private int substitute(int character) {
        if (character == '?' || character == ' ') {
            return Sprites.NONE;
        }
        int typographic = TYPOGRAPHIC.indexOf(character);
        int plainer = typographic >= 0 ? PLAIN.charAt(typographic) : Accents.strip(character);
        return glyph(plainer == Accents.NONE ? '?' : plainer);
    }
}
