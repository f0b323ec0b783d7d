package quiver.render.display;

/** One thing that the player did. The objects are reused, and only the fields that the kind names are meaningful. */
final class InputEvent {
    enum Kind {
        /** {@link #key} went down. */
        PRESS,
        /** {@link #key} repeated because it is held. */
        REPEAT,
        /** {@link #key} came up. */
        RELEASE,
        /** {@link #codePoint} was typed. */
        TEXT,
        /** The wheel turned by {@link #y}. */
        SCROLL,
        /** The mouse moved to {@link #x}, {@link #y}. */
        MOVE
    }

    Kind kind = Kind.MOVE;
    Key key = Key.SPACE;
    int codePoint;
    float x;
    float y;

    void set(InputEvent other) {
        kind = other.kind;
        key = other.key;
        codePoint = other.codePoint;
        x = other.x;
        y = other.y;
    }
}
