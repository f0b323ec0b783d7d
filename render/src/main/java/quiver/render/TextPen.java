package quiver.render;

import quiver.render.atlas.Colours;
import quiver.render.atlas.Font;

/**
 * A pen that prints through a batch, in the batch's units. It keeps its position and settings between calls. A glyph
 * costs one sprite, or two with a shadow, and nothing allocates, not even for numbers.
 *
 * <pre>{@code
 * canvas.text().at(8, 8).colour(GOLD).print("Arrows: ").print(arrows).newLine().print(millis, 2).print(" ms");
 * }</pre>
 */
public final class TextPen {
    private final Batch batch;
    private final Font font;
    private final int glyphWidth;
    private final int glyphHeight;
    private final StringBuilder digits = new StringBuilder(32);
    private float size = 1;
    private int colour = Colours.WHITE;
    private int shadow = Colours.TRANSPARENT;
    private float margin;
    private float x;
    private float y;

    public TextPen(Batch batch, Font font) {
        this.batch = batch;
        this.font = font;
        glyphWidth = batch.atlas().width(font.glyphs().first());
        glyphHeight = batch.atlas().height(font.glyphs().first());
    }

    /** Puts the top left of the next glyph here. New lines start at this x. */
    public TextPen at(float x, float y) {
        margin = x;
        this.x = x;
        this.y = y;
        return this;
    }

    /** Sets how large a pixel of the font is; 1 at first. It is drawn as whole pixels, to keep glyphs even. */
    public TextPen size(float size) {
        if (!(size > 0)) {
            throw new IllegalArgumentException("The size of text must be more than 0, not " + size + ".");
        }
        this.size = size;
        return this;
    }

    public TextPen colour(int colour) {
        this.colour = colour;
        return this;
    }

    /** Sets the colour of a shadow below and to the right; transparent at first. */
    public TextPen shadow(int colour) {
        shadow = colour;
        return this;
    }

    /** Where the next glyph goes. */
    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    /** How far each character moves the pen. */
    public float advance() {
        return glyphWidth * dotWidth();
    }

    public float lineHeight() {
        return glyphHeight * dotHeight();
    }

    /** The width of the longest line. */
    public float width(CharSequence text) {
        int longest = 0;
        int length = 0;
        for (int i = 0; i < text.length(); i++) {
            length = text.charAt(i) == '\n' ? 0 : length + (takesRoom(text.charAt(i)) ? 1 : 0);
            longest = Math.max(longest, length);
        }
        return longest * advance();
    }

    public TextPen newLine() {
        x = margin;
        y += lineHeight();
        return this;
    }

    public TextPen print(CharSequence text) {
        float dotWidth = dotWidth();
        float dotHeight = dotHeight();
        for (int i = 0; i < text.length(); i++) {
            put(text.charAt(i), dotWidth, dotHeight);
        }
        return this;
    }

    public TextPen print(char character) {
        put(character, dotWidth(), dotHeight());
        return this;
    }

    public TextPen print(long number) {
        digits.setLength(0);
        return print(digits.append(number));
    }

    /** Prints a number rounded to so many decimals, from 0 to 9. */
    public TextPen print(double number, int decimals) {
        return print(number, decimals, 0);
    }

    /** Prints a number at the right of a field of so many characters, as for a column of a table. */
    public TextPen print(double number, int decimals, int field) {
        digits.setLength(0);
        Decimals.append(digits, number, decimals);
        x += Math.max(field - digits.length(), 0) * advance();
        return print(digits);
    }

    private void put(char character, float dotWidth, float dotHeight) {
        if (character == '\n') {
            newLine();
        } else if (takesRoom(character)) {
            if (character != ' ') {
                drawGlyph(font.glyph(character), dotWidth, dotHeight);
            }
            x += glyphWidth * dotWidth;
        }
    }

    private void drawGlyph(int glyph, float dotWidth, float dotHeight) {
        float width = glyphWidth * dotWidth;
        float height = glyphHeight * dotHeight;
        if (Colours.alpha(shadow) != 0) {
            batch.draw(glyph, x + dotWidth, y + dotHeight, width, height, 0, shadow);
        }
        batch.draw(glyph, x, y, width, height, 0, colour);
    }

    private float dotWidth() {
        return inWholePixels(batch.projection.scaleX);
    }

    private float dotHeight() {
        return (float) (dotWidth() * batch.projection.scaleX / batch.projection.scaleY);
    }

    private float inWholePixels(double scale) {
        return (float) (Math.max(1, Math.floor(size * scale + 0.5)) / scale);
    }

    private static boolean takesRoom(char character) {
        return character != '\r' && !Character.isLowSurrogate(character);
    }
}
