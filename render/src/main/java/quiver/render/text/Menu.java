package quiver.render.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.render.Console;
import quiver.render.Text;
import quiver.render.display.Input;
import quiver.render.display.Key;

/**
 * A list to choose from, by an item's letter, by a click, or by Enter after the arrows, Page Up, Page Down, Home, End or
 * the wheel. Choosing closes the menu and then runs the item's action, which may open it again with other items. A list
 * that is too long for the console scrolls. The first 52 items have letters.
 */
public final class Menu extends Dialog {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** For "a) ". */
    private static final int LETTER_WIDTH = 3;

    private static final int NONE = -1;

    private record Item(Text label, Runnable action) {}

    private final List<Item> items = new ArrayList<>();
    private int selected;
    private int firstShown;
    private @Nullable Console drawnOn;
    private boolean mouseKnown;
    private float mouseX;
    private float mouseY;
    private float wheel;

    /** Opens it with no items. */
    public Menu open(CharSequence title) {
        begin(title);
        items.clear();
        selected = 0;
        firstShown = 0;
        drawnOn = null;
        mouseKnown = false;
        return this;
    }

    /** Adds an item. The label is copied, with any colours. */
    public Menu add(CharSequence label, Runnable action) {
        items.add(new Item(Text.of(label), action));
        return this;
    }

    public int size() {
        return items.size();
    }

    /** The index of the highlighted item, as for a description beside the menu. */
    public int selected() {
        return selected;
    }

    @Override
    void take(Input input) {
        int pointed = pointedAt(input);
        // A mouse that merely rests where the menu opens selects nothing.
        boolean mouseMoved = mouseKnown && (input.mouseX() != mouseX || input.mouseY() != mouseY);
        mouseKnown = true;
        mouseX = input.mouseX();
        mouseY = input.mouseY();
        if (items.isEmpty()) {
            if (isEnter(input)) {
                close();
            }
            return;
        }
        if (mouseMoved && pointed != NONE) {
            selected = pointed;
        }
        wheel += input.wheel();
        select(selected - (int) wheel);
        wheel %= 1;
        for (int i = 0; i < input.strokeCount(); i++) {
            move(input.stroke(i));
        }
        if (isEnter(input)) {
            choose(selected);
        } else if (input.wasPressed(Key.MOUSE_LEFT)) {
            choose(pointed);
        } else if (!isRepeat(input)) {
            // Letters that arrive together, as a script's do, go on to the menu that the first one opens.
            for (int i = 0; i < input.typed().length() && isOpen(); i++) {
                choose(LETTERS.indexOf(input.typed().charAt(i)));
            }
        }
    }

    @Override
    int wantedWidth(Console console) {
        float widest = 0;
        for (int i = 0; i < items.size(); i++) {
            widest = Math.max(widest, console.at(0, 0).width(items.get(i).label()));
        }
        return LETTER_WIDTH + (int) widest;
    }

    @Override
    int wantedHeight() {
        return items.size();
    }

    @Override
    void drawContents(Console console) {
        drawnOn = console;
        firstShown = Math.max(selected - height + 1, Math.min(firstShown, selected));
        firstShown = Math.max(0, Math.min(firstShown, items.size() - height));
        for (int row = 0; row < Math.min(height, items.size()); row++) {
            int item = firstShown + row;
            int y = top + row;
            console.fill(left - 1, y, width + 2, 1, item == selected ? highlight : background);
            if (item < LETTERS.length()) {
                console.at(left, y)
                        .colour(foreground)
                        .print(LETTERS.charAt(item))
                        .print(')');
            }
            console.at(left + LETTER_WIDTH, y)
                    .clip(left, y, width, 1)
                    .colour(foreground)
                    .print(items.get(item).label());
        }
        if (firstShown > 0) {
            console.put(left + width + 1, top, '▲', foreground);
        }
        if (firstShown + height < items.size()) {
            console.put(left + width + 1, top + height - 1, '▼', foreground);
        }
    }

    private int pointedAt(Input input) {
        if (drawnOn == null) {
            return NONE;
        }
        int column = drawnOn.columnAt(input.mouseX()) - left;
        int row = drawnOn.rowAt(input.mouseY()) - top;
        boolean inside = column >= -1 && column <= width && row >= 0 && row < height;
        return inside && firstShown + row < items.size() ? firstShown + row : NONE;
    }

    private void move(Key key) {
        switch (key) {
            case UP, KEYPAD_8 -> select(Math.floorMod(selected - 1, items.size()));
            case DOWN, KEYPAD_2 -> select((selected + 1) % items.size());
            case PAGE_UP -> select(selected - Math.max(height, 1));
            case PAGE_DOWN -> select(selected + Math.max(height, 1));
            case HOME -> select(0);
            case END -> select(items.size() - 1);
            default -> {}
        }
    }

    private void select(int item) {
        selected = Math.max(0, Math.min(item, items.size() - 1));
    }

    private void choose(int item) {
        if (item != NONE && item < items.size()) {
            selected = item;
            close();
            items.get(item).action().run();
        }
    }
}
