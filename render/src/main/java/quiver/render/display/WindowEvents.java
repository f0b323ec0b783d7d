package quiver.render.display;

import static org.lwjgl.glfw.GLFW.*;

/** Passes a window's events to its {@link Input}, and keeps track of its size. */
final class WindowEvents {
    private final long window;
    private final int[] pixelWidth = new int[1];
    private final int[] pixelHeight = new int[1];
    private final int[] desktopWidth = new int[1];
    private final float[] scale = {1};
    private boolean resized = true;

    /** Desktops count in pixels on Windows and X11, and in points on macOS and Wayland. */
    private float pointsPerDesktopUnit = 1;

    WindowEvents(long window, Input input) {
        this.window = window;
        Key[] keys = Key.byCode();
        glfwSetKeyCallback(window, (source, code, scancode, action, modifiers) -> report(input, keys, code, action));
        glfwSetMouseButtonCallback(window, (source, code, action, modifiers) -> report(input, keys, code, action));
        glfwSetCharCallback(window, (source, codePoint) -> input.type(codePoint));
        glfwSetScrollCallback(window, (source, across, along) -> input.scroll((float) along));
        glfwSetCursorPosCallback(
                window,
                (source, x, y) -> input.moveMouse((float) x * pointsPerDesktopUnit, (float) y * pointsPerDesktopUnit));
        glfwSetFramebufferSizeCallback(window, (source, width, height) -> resized = true);
        glfwSetWindowContentScaleCallback(window, (source, across, down) -> resized = true);
    }

    /** Whether there is a new size since the last call. A window with no area, as when minimised, keeps its last. */
    boolean takeResize() {
        if (!resized) {
            return false;
        }
        resized = false;
        glfwGetFramebufferSize(window, pixelWidth, pixelHeight);
        glfwGetWindowSize(window, desktopWidth, null);
        glfwGetWindowContentScale(window, scale, null);
        if (pixelWidth() == 0 || pixelHeight() == 0 || desktopWidth[0] == 0) {
            return false;
        }
        pointsPerDesktopUnit = pixelWidth() / scale() / desktopWidth[0];
        return true;
    }

    void requestSize(int width, int height) {
        glfwSetWindowSize(window, Math.round(width / pointsPerDesktopUnit), Math.round(height / pointsPerDesktopUnit));
    }

    int pixelWidth() {
        return pixelWidth[0];
    }

    int pixelHeight() {
        return pixelHeight[0];
    }

    float scale() {
        return scale[0];
    }

    private static void report(Input input, Key[] keys, int code, int action) {
        Key key = code >= 0 && code < keys.length ? keys[code] : null;
        if (key != null && action == GLFW_RELEASE) {
            input.release(key);
        } else if (key != null) {
            input.press(key);
        }
    }
}
