package quiver.render.display;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** What the player did during some stretch of time. Past its limit it ignores more, so it never allocates. */
final class InputEvents {
    static final int LIMIT = 128;

    final List<Key> strokes = new ArrayList<>(LIMIT);
    final EnumSet<Key> pressed = EnumSet.noneOf(Key.class);
    final EnumSet<Key> released = EnumSet.noneOf(Key.class);
    final StringBuilder typed = new StringBuilder(LIMIT + 1);
    float wheel;

    void press(Key key, boolean repeat) {
        if (!repeat) {
            pressed.add(key);
        }
        if (strokes.size() < LIMIT) {
            strokes.add(key);
        }
    }

    void type(int codePoint) {
        if (typed.length() >= LIMIT) {
            return;
        }
        if (Character.isBmpCodePoint(codePoint)) {
            typed.append((char) codePoint);
        } else {
            typed.append(Character.highSurrogate(codePoint)).append(Character.lowSurrogate(codePoint));
        }
    }

    void clear() {
        strokes.clear();
        pressed.clear();
        released.clear();
        typed.setLength(0);
        wheel = 0;
    }
}
