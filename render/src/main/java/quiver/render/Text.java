package quiver.render;

import java.util.Arrays;
import java.util.Objects;
import quiver.render.atlas.Colours;

/**
 * Text in several colours, for wherever a {@link CharSequence} is printed. The colours are kept beside the characters,
 * and there is no markup, so nothing that a player types can change them. What has no colour takes the pen's.
 *
 * <pre>{@code
 * log.add(Text.of("You hit ").add(name, RED).add(" for ").add(damage).add("."));
 * }</pre>
 *
 * <p>One that is {@linkplain #clear cleared} and filled again allocates only when it is longer than ever before.
 */
public final class Text implements CharSequence {
    /** The colour of characters that take the pen's. */
    public static final int NO_COLOUR = Colours.TRANSPARENT;

    private char[] characters = {};
    private int[] colours = {};
    private int length;

    public static Text of(CharSequence text) {
        return new Text().add(text);
    }

    public static Text of(CharSequence text, int colour) {
        return new Text().add(text, colour);
    }

    /** The colour of a character of any sequence: its own if that is a {@code Text} and it has one, or else this. */
    public static int colourAt(CharSequence text, int index, int otherwise) {
        Objects.checkIndex(index, text.length());
        return text instanceof Text own && own.colours[index] != NO_COLOUR ? own.colours[index] : otherwise;
    }

    public Text add(CharSequence text) {
        return add(text, NO_COLOUR);
    }

    /** Adds text in a colour. Parts of it that have a colour already keep theirs. */
    public Text add(CharSequence text, int colour) {
        int added = text.length();
        for (int i = 0; i < added; i++) {
            add(text.charAt(i), colourAt(text, i, colour));
        }
        return this;
    }

    public Text add(char character) {
        return add(character, NO_COLOUR);
    }

    public Text add(char character, int colour) {
        if (length == characters.length) {
            characters = Arrays.copyOf(characters, Math.max(32, 2 * length));
            colours = Arrays.copyOf(colours, characters.length);
        }
        characters[length] = character;
        colours[length++] = colour;
        return this;
    }

    public Text add(long number) {
        return add(number, NO_COLOUR);
    }

    public Text add(long number, int colour) {
        if (number < 0) {
            add('-', colour);
        }
        if (number / 10 != 0) {
            add(Math.abs(number / 10), colour);
        }
        return add((char) ('0' + Math.abs(number % 10)), colour);
    }

    public Text clear() {
        return truncate(0);
    }

    /** Keeps at most so many chars. */
    public Text truncate(int most) {
        length = Math.max(0, Math.min(length, most));
        return this;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return characters[Objects.checkIndex(index, length)];
    }

    @Override
    public Text subSequence(int start, int end) {
        Objects.checkFromToIndex(start, end, length);
        Text part = new Text();
        for (int i = start; i < end; i++) {
            part.add(characters[i], colours[i]);
        }
        return part;
    }

    @Override
    public String toString() {
        return new String(characters, 0, length);
    }
}
