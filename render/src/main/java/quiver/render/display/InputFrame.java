package quiver.render.display;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** What one step or one picture receives: its events, and the keys and the mouse as they were after the last of them. */
final class InputFrame {
    /** The most strokes, and the most chars. */
    static final int LIMIT = 128;

    final List<Key> strokes = new ArrayList<>(LIMIT);
    final EnumSet<Key> pressed = EnumSet.noneOf(Key.class);
    final EnumSet<Key> released = EnumSet.noneOf(Key.class);
    final StringBuilder typed = new StringBuilder(LIMIT + 1);
    float wheel;

    /** Whether a mouse button went down or came up. */
    boolean clicked;

    final EnumSet<Key> down = EnumSet.noneOf(Key.class);
    float mouseX = -1;
    float mouseY = -1;

    boolean isFull() {
        return strokes.size() >= LIMIT || typed.length() >= LIMIT;
    }

    void add(InputEvent event) {
        updateState(event);
        switch (event.kind) {
            case PRESS -> {
                strokes.add(event.key);
                pressed.add(event.key);
                clicked |= event.key.isMouseButton();
            }
            case REPEAT -> strokes.add(event.key);
            case RELEASE -> {
                released.add(event.key);
                clicked |= event.key.isMouseButton();
            }
            case TEXT -> type(event.codePoint);
            case SCROLL -> wheel += event.y;
            case MOVE -> {}
        }
    }

    /** Follows what is held and where the mouse is, without reporting the event. */
    void updateState(InputEvent event) {
        switch (event.kind) {
            case PRESS -> down.add(event.key);
            case RELEASE -> down.remove(event.key);
            case MOVE -> {
                mouseX = event.x;
                mouseY = event.y;
            }
            default -> {}
        }
    }

    void clearEvents() {
        strokes.clear();
        pressed.clear();
        released.clear();
        typed.setLength(0);
        wheel = 0;
        clicked = false;
    }

    // StringBuilder.appendCodePoint allocates for a pair.
    private void type(int codePoint) {
        if (Character.isBmpCodePoint(codePoint)) {
            typed.append((char) codePoint);
        } else {
            typed.append(Character.highSurrogate(codePoint)).append(Character.lowSurrogate(codePoint));
        }
    }
}
