package quiver.render.display;

import static org.lwjgl.glfw.GLFW.*;

/** A key or a mouse button. Keys are places, named as on a US keyboard; for characters see {@link Input#typed}. */
public enum Key {
    MOUSE_LEFT(GLFW_MOUSE_BUTTON_LEFT),
    MOUSE_RIGHT(GLFW_MOUSE_BUTTON_RIGHT),
    MOUSE_MIDDLE(GLFW_MOUSE_BUTTON_MIDDLE),
    A(GLFW_KEY_A),
    B(GLFW_KEY_B),
    C(GLFW_KEY_C),
    D(GLFW_KEY_D),
    E(GLFW_KEY_E),
    F(GLFW_KEY_F),
    G(GLFW_KEY_G),
    H(GLFW_KEY_H),
    I(GLFW_KEY_I),
    J(GLFW_KEY_J),
    K(GLFW_KEY_K),
    L(GLFW_KEY_L),
    M(GLFW_KEY_M),
    N(GLFW_KEY_N),
    O(GLFW_KEY_O),
    P(GLFW_KEY_P),
    Q(GLFW_KEY_Q),
    R(GLFW_KEY_R),
    S(GLFW_KEY_S),
    T(GLFW_KEY_T),
    U(GLFW_KEY_U),
    V(GLFW_KEY_V),
    W(GLFW_KEY_W),
    X(GLFW_KEY_X),
    Y(GLFW_KEY_Y),
    Z(GLFW_KEY_Z),
    DIGIT_0(GLFW_KEY_0),
    DIGIT_1(GLFW_KEY_1),
    DIGIT_2(GLFW_KEY_2),
    DIGIT_3(GLFW_KEY_3),
    DIGIT_4(GLFW_KEY_4),
    DIGIT_5(GLFW_KEY_5),
    DIGIT_6(GLFW_KEY_6),
    DIGIT_7(GLFW_KEY_7),
    DIGIT_8(GLFW_KEY_8),
    DIGIT_9(GLFW_KEY_9),
    F1(GLFW_KEY_F1),
    F2(GLFW_KEY_F2),
    F3(GLFW_KEY_F3),
    F4(GLFW_KEY_F4),
    F5(GLFW_KEY_F5),
    F6(GLFW_KEY_F6),
    F7(GLFW_KEY_F7),
    F8(GLFW_KEY_F8),
    F9(GLFW_KEY_F9),
    F10(GLFW_KEY_F10),
    F11(GLFW_KEY_F11),
    F12(GLFW_KEY_F12),
    UP(GLFW_KEY_UP),
    DOWN(GLFW_KEY_DOWN),
    LEFT(GLFW_KEY_LEFT),
    RIGHT(GLFW_KEY_RIGHT),
    PAGE_UP(GLFW_KEY_PAGE_UP),
    PAGE_DOWN(GLFW_KEY_PAGE_DOWN),
    HOME(GLFW_KEY_HOME),
    END(GLFW_KEY_END),
    INSERT(GLFW_KEY_INSERT),
    DELETE(GLFW_KEY_DELETE),
    SPACE(GLFW_KEY_SPACE),
    ENTER(GLFW_KEY_ENTER),
    ESCAPE(GLFW_KEY_ESCAPE),
    TAB(GLFW_KEY_TAB),
    BACKSPACE(GLFW_KEY_BACKSPACE),
    PAUSE(GLFW_KEY_PAUSE),
    APOSTROPHE(GLFW_KEY_APOSTROPHE),
    COMMA(GLFW_KEY_COMMA),
    MINUS(GLFW_KEY_MINUS),
    PERIOD(GLFW_KEY_PERIOD),
    SLASH(GLFW_KEY_SLASH),
    SEMICOLON(GLFW_KEY_SEMICOLON),
    EQUAL(GLFW_KEY_EQUAL),
    LEFT_BRACKET(GLFW_KEY_LEFT_BRACKET),
    RIGHT_BRACKET(GLFW_KEY_RIGHT_BRACKET),
    BACKSLASH(GLFW_KEY_BACKSLASH),
    GRAVE_ACCENT(GLFW_KEY_GRAVE_ACCENT),
    LEFT_SHIFT(GLFW_KEY_LEFT_SHIFT),
    RIGHT_SHIFT(GLFW_KEY_RIGHT_SHIFT),
    LEFT_CONTROL(GLFW_KEY_LEFT_CONTROL),
    RIGHT_CONTROL(GLFW_KEY_RIGHT_CONTROL),
    LEFT_ALT(GLFW_KEY_LEFT_ALT),
    RIGHT_ALT(GLFW_KEY_RIGHT_ALT),
    LEFT_SUPER(GLFW_KEY_LEFT_SUPER),
    RIGHT_SUPER(GLFW_KEY_RIGHT_SUPER),
    KEYPAD_0(GLFW_KEY_KP_0),
    KEYPAD_1(GLFW_KEY_KP_1),
    KEYPAD_2(GLFW_KEY_KP_2),
    KEYPAD_3(GLFW_KEY_KP_3),
    KEYPAD_4(GLFW_KEY_KP_4),
    KEYPAD_5(GLFW_KEY_KP_5),
    KEYPAD_6(GLFW_KEY_KP_6),
    KEYPAD_7(GLFW_KEY_KP_7),
    KEYPAD_8(GLFW_KEY_KP_8),
    KEYPAD_9(GLFW_KEY_KP_9),
    KEYPAD_DECIMAL(GLFW_KEY_KP_DECIMAL),
    KEYPAD_DIVIDE(GLFW_KEY_KP_DIVIDE),
    KEYPAD_MULTIPLY(GLFW_KEY_KP_MULTIPLY),
    KEYPAD_SUBTRACT(GLFW_KEY_KP_SUBTRACT),
    KEYPAD_ADD(GLFW_KEY_KP_ADD),
    KEYPAD_ENTER(GLFW_KEY_KP_ENTER);

    private final int code;

    Key(int code) {
        this.code = code;
    }

    boolean isMouseButton() {
        return code <= GLFW_MOUSE_BUTTON_LAST;
    }

    /** Shift, Control, Alt or Super. */
    boolean isModifier() {
        return code >= GLFW_KEY_LEFT_SHIFT && code <= GLFW_KEY_RIGHT_SUPER;
    }

    /** Whether it is one of the keys that type characters. */
    boolean isPrintable() {
        return (code >= GLFW_KEY_SPACE && code <= GLFW_KEY_WORLD_2)
                || (code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_ADD);
    }

    /** GLFW numbers mouse buttons below its first key, so one table serves both. It has nulls for the unknown. */
    static Key[] byCode() {
        Key[] keys = new Key[GLFW_KEY_LAST + 1];
        for (Key key : values()) {
            keys[key.code] = key;
        }
        return keys;
    }
}
