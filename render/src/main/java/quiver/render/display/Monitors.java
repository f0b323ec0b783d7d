package quiver.render.display;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** What a window needs to know of the desktop's monitors. */
final class Monitors {
    /** For desktops that report no rate, such as virtual and remote ones. */
    private static final int USUAL_REFRESH_RATE = 60;

    private Monitors() {}

    /** The refresh rate of the fastest monitor, in whole hertz, and at least 60. */
    static int highestRefreshRate() {
        int highest = USUAL_REFRESH_RATE;
        PointerBuffer monitors = glfwGetMonitors();
        while (monitors != null && monitors.hasRemaining()) {
            GLFWVidMode mode = glfwGetVideoMode(monitors.get());
            highest = Math.max(highest, mode == null ? 0 : mode.refreshRate());
        }
        return highest;
    }

    /** Shrinks and moves a hidden window, keeping its shape, until it and its frame lie in the primary work area. */
    static void fitToWorkArea(long window) {
        long monitor = glfwGetPrimaryMonitor();
        if (monitor == NULL) {
            return;
        }
        Box area = workArea(monitor).inside(frameOf(window));
        if (area.width < 1 || area.height < 1) {
            return;
        }
        int[] width = new int[1];
        int[] height = new int[1];
        glfwGetWindowSize(window, width, height);
        double shrink = Math.min((double) area.width / width[0], (double) area.height / height[0]);
        if (shrink < 1) {
            width[0] = (int) Math.max(1, Math.round(width[0] * shrink));
            height[0] = (int) Math.max(1, Math.round(height[0] * shrink));
            glfwSetWindowSize(window, width[0], height[0]);
        }
        // Wayland lets no program know or choose where its window is.
        if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) {
            int[] x = new int[1];
            int[] y = new int[1];
            glfwGetWindowPos(window, x, y);
            if (!area.contains(new Box(x[0], y[0], width[0], height[0]))) {
                glfwSetWindowPos(window, area.x + (area.width - width[0]) / 2, area.y + (area.height - height[0]) / 2);
            }
        }
    }

    private static Box workArea(long monitor) {
        int[] x = new int[1];
        int[] y = new int[1];
        int[] width = new int[1];
        int[] height = new int[1];
        glfwGetMonitorWorkarea(monitor, x, y, width, height);
        float[] scale = {1};
        // On Wayland GLFW gives the work area in pixels, and a window's size in points.
        if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND) {
            glfwGetMonitorContentScale(monitor, scale, null);
        }
        return new Box(x[0], y[0], (int) (width[0] / scale[0]), (int) (height[0] / scale[0]));
    }

    private static Borders frameOf(long window) {
        int[] left = new int[1];
        int[] top = new int[1];
        int[] right = new int[1];
        int[] bottom = new int[1];
        glfwGetWindowFrameSize(window, left, top, right, bottom);
        return new Borders(left[0], top[0], right[0], bottom[0]);
    }

    private record Borders(int left, int top, int right, int bottom) {}

    private record Box(int x, int y, int width, int height) {
        Box inside(Borders by) {
            return new Box(x + by.left, y + by.top, width - by.left - by.right, height - by.top - by.bottom);
        }

        boolean contains(Box box) {
            return box.x >= x && box.y >= y && box.x + box.width <= x + width && box.y + box.height <= y + height;
        }
    }
}
