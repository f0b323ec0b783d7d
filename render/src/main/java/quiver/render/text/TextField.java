package quiver.render.text;

import java.text.Normalizer;
import java.util.function.Consumer;
import quiver.internal.unicode.Characters;
import quiver.render.Console;
import quiver.render.display.Input;
import quiver.render.display.Key;

/**
 * One line for the player to type, in their own keyboard layout. Left, Right, Home, End, Backspace and Delete edit it,
 * and treat a letter with its accents as one. Enter closes it and hands the text on. Text that is wider than the
 * console scrolls.
 */
public final class TextField extends Dialog {
    /** The greatest limit on the length. */
    public static final int MAX_LENGTH = 4096;

    private static final int WIDEST = 60;

    private final StringBuilder text = new StringBuilder();
    private Consumer<String> onEnter = entered -> {};
    private int maxLength = 1;
    private int cursor;
    private int scrolled;

    /**
     * Opens it empty.
     *
     * @param maxLength the most code points that it takes
     * @param onEnter gets the {@link #text}, which may be empty, and may open the field again
     */
    public TextField open(CharSequence title, int maxLength, Consumer<String> onEnter) {
        if (maxLength < 1 || maxLength > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "A text field takes 1 to " + MAX_LENGTH + " characters, not " + maxLength + ".");
        }
        begin(title);
        this.maxLength = maxLength;
        this.onEnter = onEnter;
        text.ensureCapacity(2 * maxLength);
        return setText("");
    }

    /** Replaces the text as if this had been typed, as for a suggestion. */
    public TextField setText(CharSequence typed) {
        text.setLength(0);
        cursor = 0;
        scrolled = 0;
        insert(typed);
        return this;
    }

    /** The text with no spaces at its ends, and with accents joined to letters, so that equal names are equal strings. */
    public String text() {
        return Normalizer.normalize(text, Normalizer.Form.NFC).strip();
    }

    @Override
    void take(Input input) {
        insert(input.typed());
        for (int i = 0; i < input.strokeCount(); i++) {
            edit(input.stroke(i));
        }
        if (isEnter(input)) {
            close();
            onEnter.accept(text());
        }
    }

    @Override
    int wantedWidth(Console console) {
        return Math.min(maxLength + 1, WIDEST);
    }

    @Override
    int wantedHeight() {
        return 1;
    }

    @Override
    void drawContents(Console console) {
        int column = Characters.cells(text, 0, cursor);
        int underCursor = Math.max(1, Characters.cells(text, cursor, next()));
        int overflow = Math.max(0, Characters.cells(text, 0, text.length()) + 1 - width);
        scrolled = Math.max(column + underCursor - width, Math.min(scrolled, Math.min(column, overflow)));
        console.fill(left + column - scrolled, top, underCursor, 1, highlight);
        console.at(left - scrolled, top)
                .clip(left, top, width, 1)
                .colour(foreground)
                .print(text);
    }

    private void insert(CharSequence typed) {
        int room = maxLength - text.codePointCount(0, text.length());
        int at = 0;
        while (at < typed.length() && room > 0) {
            int character = Character.codePointAt(typed, at);
            int end = at + Character.charCount(character);
            if (!Character.isISOControl(character) && Character.getType(character) != Character.SURROGATE) {
                text.insert(cursor, typed, at, end);
                cursor += end - at;
                room--;
            }
            at = end;
        }
    }

    private void edit(Key key) {
        switch (key) {
            case LEFT -> cursor = previous();
            case RIGHT -> cursor = next();
            case HOME -> cursor = 0;
            case END -> cursor = text.length();
            case DELETE -> text.delete(cursor, next());
            case BACKSPACE -> {
                int start = previous();
                text.delete(start, cursor);
                cursor = start;
            }
            default -> {}
        }
    }

    private int previous() {
        return cursor == 0 ? 0 : Characters.clusterStart(text, cursor);
    }

    private int next() {
        return cursor == text.length() ? cursor : Characters.clusterEnd(text, cursor);
    }
}
