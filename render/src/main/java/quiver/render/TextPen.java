package quiver.render;

import quiver.internal.unicode.Accents;
import quiver.internal.unicode.Characters;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Font;

/**
 * A pen that prints through a batch, in the batch's units, or on a {@link Console}, in cells. It keeps its position and
 * settings between calls. In a batch a glyph costs one sprite, or two with a shadow. Nothing allocates, not even for
 * numbers.
 *
 * <pre>{@code
 * canvas.text().at(8, 8).colour(GOLD).print("Arrows: ").print(arrows).newLine().print(millis, 2).print(" ms");
 * }</pre>
 *
 * <p>Text is never read as markup; a {@link Text} carries colours of its own. As in a terminal, East Asian characters
 * and emoji take two cells, and control characters other than a line feed and a tab, which is a space, take none.
 * Combining accents join their letter where Unicode has one character for both, and one more is drawn over it if the
 * font has it. Text runs from left to right, with no ligatures or kerning.
 */
public final class TextPen {
    /** In cells. It keeps rounding errors from deciding whether a glyph fits. */
    private static final float SLACK = 1f / 64;

    private static final float UNLIMITED = Float.POSITIVE_INFINITY;

    private final TextSurface surface;
    private final StringBuilder scratch = new StringBuilder(32);
    private float size = 1;
    private int colour = Colours.WHITE;
    private int shadow = Colours.TRANSPARENT;
    private float margin;
    private float x;
    private float y;
    private float wrapWidth = UNLIMITED;
    private float clipLeft = -UNLIMITED;
    private float clipTop = -UNLIMITED;
    private float clipRight = UNLIMITED;
    private float clipBottom = UNLIMITED;

    public TextPen(Batch batch, Font font) {
        this(new BatchSurface(batch, font));
    }

    TextPen(TextSurface surface) {
        this.surface = surface;
    }

    /** Puts the top left of the next glyph here, and ends any wrapping and clipping. New lines start at this x. */
    public TextPen at(float x, float y) {
        margin = x;
        this.x = x;
        this.y = y;
        wrapWidth = UNLIMITED;
        clipLeft = -UNLIMITED;
        clipTop = -UNLIMITED;
        clipRight = UNLIMITED;
        clipBottom = UNLIMITED;
        return this;
    }

    /**
     * Keeps lines to this width until the next {@link #at}. They break at spaces, after hyphens and around wide
     * characters, and inside a word only if it is longer than a line. A word that is printed in two calls may break
     * between them, so print it as one {@link Text}.
     */
    public TextPen wrap(float width) {
        if (!(width > 0)) {
            throw new IllegalArgumentException("Text must wrap at a width of more than 0, not " + width + ".");
        }
        wrapWidth = width;
        return this;
    }

    /** Leaves out the glyphs that are not wholly inside a rectangle, until the next {@link #at}. */
    public TextPen clip(float left, float top, float width, float height) {
        clipLeft = left;
        clipTop = top;
        clipRight = left + width;
        clipBottom = top + height;
        return this;
    }

    /**
     * Sets how large a pixel of the font is; 1 at first. It is drawn as whole pixels, to keep glyphs even. A console's
     * pen ignores it.
     */
    public TextPen size(float size) {
        this.size = checkSize(size);
        return this;
    }

    public TextPen colour(int colour) {
        this.colour = colour;
        return this;
    }

    /** Sets the colour of a shadow below and to the right; transparent at first. A console's pen ignores it. */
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

    /** How far a character of one cell moves the pen. */
    public float advance() {
        return surface.cellWidth(size);
    }

    public float lineHeight() {
        return surface.cellHeight(size);
    }

    /** The width of the longest line, without wrapping. */
    public float width(CharSequence text) {
        int longest = 0;
        int start = 0;
        while (start < text.length()) {
            int end = LineBreaks.end(text, start, Integer.MAX_VALUE, true);
            longest = Math.max(longest, Characters.cells(text, start, end));
            start = LineBreaks.next(text, end);
        }
        return longest * advance();
    }

    /** The height of text that starts a line and is wrapped as the pen now wraps. */
    public float height(CharSequence text) {
        int lines = 1;
        int cells = cellsIn(wrapWidth);
        for (int end = LineBreaks.end(text, 0, cells, true); end < text.length(); lines++) {
            end = LineBreaks.end(text, LineBreaks.next(text, end), cells, true);
        }
        return lines * lineHeight();
    }

    public TextPen newLine() {
        x = margin;
        y += lineHeight();
        return this;
    }

    public TextPen print(CharSequence text) {
        int start = 0;
        for (boolean lineIsEmpty = x == margin; ; lineIsEmpty = true) {
            int end = LineBreaks.end(text, start, cellsIn(wrapWidth - (x - margin)), lineIsEmpty);
            printLine(text, start, end);
            if (end == text.length()) {
                return this;
            }
            newLine();
            start = LineBreaks.next(text, end);
        }
    }

    public TextPen print(char character) {
        scratch.setLength(0);
        return print(scratch.append(character));
    }

    public TextPen print(long number) {
        scratch.setLength(0);
        return print(scratch.append(number));
    }

    /** Prints a number rounded to so many decimals, from 0 to 9. */
    public TextPen print(double number, int decimals) {
        return print(number, decimals, 0);
    }

    /** Prints a number at the right of a field of so many characters, as for a column of a table. */
    public TextPen print(double number, int decimals, int field) {
        scratch.setLength(0);
        Decimals.append(scratch, number, decimals);
        x += Math.max(field - scratch.length(), 0) * advance();
        return print(scratch);
    }

    static float checkSize(float size) {
        if (!(size > 0)) {
            throw new IllegalArgumentException("The size of text must be more than 0, not " + size + ".");
        }
        return size;
    }

    private int cellsIn(float width) {
        return (int) (width / advance() + SLACK);
    }

    private void printLine(CharSequence text, int from, int to) {
        float advance = advance();
        float slack = SLACK * advance;
        boolean lineShows = y + slack >= clipTop && y + lineHeight() - slack <= clipBottom;
        int start = from;
        while (start < to) {
            int end = Characters.clusterEnd(text, start);
            float width = Characters.cells(Character.codePointAt(text, start)) * advance;
            if (lineShows && width > 0 && x + slack >= clipLeft && x + width - slack <= clipRight) {
                printCluster(text, start, end);
            }
            x += width;
            start = end;
        }
    }

    private void printCluster(CharSequence text, int start, int end) {
        int character = Character.codePointAt(text, start);
        int mark = TextSurface.NO_MARK;
        int at = start + Character.charCount(character);
        while (at < end) {
            int next = Character.codePointAt(text, at);
            int joined = Accents.compose(character, next);
            if (joined != Accents.NONE) {
                character = joined;
            } else if (mark == TextSurface.NO_MARK && Characters.isMark(next)) {
                mark = next;
            }
            at += Character.charCount(next);
        }
        surface.put(character == '\t' ? ' ' : character, mark, x, y, size, Text.colourAt(text, start, colour), shadow);
    }
}
