package quiver.render.text;

import org.jspecify.annotations.Nullable;
import quiver.render.Console;
import quiver.render.Text;
import quiver.render.atlas.Colours;
import quiver.render.display.Input;
import quiver.render.display.Key;

/**
 * A box in the middle of a console that takes the player's input while it is open. Escape closes it.
 *
 * <pre>{@code
 * if (menu.update(input)) return; // first, so that the key that opens it is not also its first input
 * if (input.wasPressed(Key.I)) menu.open("Pack").add("Torch", this::light);
 * }</pre>
 *
 * <p>It is not saved with a world. Updating and drawing allocate nothing until the player decides.
 */
public abstract sealed class Dialog permits Menu, TextField {
    /** The frame and a space, on each side. */
    static final int PADDING = 2;

    int foreground = Colours.WHITE;
    int background = 0xFF141824;
    int highlight = 0xFF3C5490;

    // The room inside the frame when it was last drawn, in cells.
    int left;
    int top;
    int width;
    int height;

    private final Text title = new Text();
    private @Nullable Runnable onCancel;
    private boolean open;

    Dialog() {}

    public final boolean isOpen() {
        return open;
    }

    /** Closes it without running any action. */
    public final void close() {
        open = false;
    }

    /** Sets what happens after Escape closes it, until it is next opened. */
    public final void onCancel(Runnable action) {
        onCancel = action;
    }

    /** Sets the colours of the text, of the box, and behind the selected item or the cursor. */
    public final void setColours(int foreground, int background, int highlight) {
        this.foreground = foreground;
        this.background = background;
        this.highlight = highlight;
    }

    /**
     * Acts on the input of this step or picture. Call it once in each.
     *
     * @return whether it was open, in which case the game should ignore this input
     */
    public final boolean update(Input input) {
        if (!open) {
            return false;
        }
        if (input.wasPressed(Key.ESCAPE)) {
            close();
            if (onCancel != null) {
                onCancel.run();
            }
        } else {
            take(input);
        }
        return true;
    }

    /** Draws it in the middle of a console, if it is open. */
    public final void draw(Console console) {
        if (!open) {
            return;
        }
        int titleWidth = (int) console.at(0, 0).width(title);
        width = Math.max(1, Math.min(Math.max(wantedWidth(console), titleWidth), console.columns() - 2 * PADDING));
        height = Math.max(1, Math.min(wantedHeight(), console.rows() - 2));
        left = (console.columns() - width) / 2;
        top = (console.rows() - height) / 2;
        console.frame(left - PADDING, top - 1, width + 2 * PADDING, height + 2, foreground, background);
        if (titleWidth > 0) {
            console.fill(left - 1, top - 1, Math.min(titleWidth, width) + 2, 1, background);
            console.at(left, top - 1)
                    .clip(left, top - 1, width, 1)
                    .colour(foreground)
                    .print(title);
        }
        drawContents(console);
    }

    final void begin(CharSequence title) {
        this.title.clear().add(title);
        onCancel = null;
        open = true;
    }

    static boolean isEnter(Input input) {
        return input.wasPressed(Key.ENTER) || input.wasPressed(Key.KEYPAD_ENTER);
    }

    /** Whether what was typed comes from a key that is held down. */
    static boolean isRepeat(Input input) {
        return input.strokeCount() > 0 && !input.wasPressed(input.stroke(input.strokeCount() - 1));
    }

    abstract void take(Input input);

    abstract int wantedWidth(Console console);

    abstract int wantedHeight();

    abstract void drawContents(Console console);
}
