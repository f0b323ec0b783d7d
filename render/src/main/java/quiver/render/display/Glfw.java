package quiver.render.display;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;
import quiver.render.display.DisplayException.Missing;

/** Starts and stops GLFW, which serves one display at a time, with one window and its context. */
final class Glfw {
    private Glfw() {}

    /** Returns a window whose context is current. Without a title it is never shown. */
    static long open(@Nullable String title, int width, int height) {
        try {
            if (isRunning()) {
                throw new IllegalStateException("A display is open already. Close it before opening another.");
            }
        } catch (LinkageError e) {
            throw new DisplayException(Missing.OPENGL, "LWJGL's native libraries did not load: " + reasonFor(e), e);
        }
        long window = createOnAnyPlatform(title, width, height);
        glfwMakeContextCurrent(window);
        try {
            GL.createCapabilities(MemoryUtil::memCallocPointer);
        } catch (LinkageError | IllegalStateException e) {
            throw withoutOpenGl(reasonFor(e), e);
        }
        if (title != null) {
            Monitors.fitToWorkArea(window);
            glfwShowWindow(window);
        }
        return window;
    }

    static void close(long window) {
        Callbacks.glfwFreeCallbacks(window);
        PointerBuffer functions = GL.getCapabilities().getAddressBuffer();
        GL.setCapabilities(null);
        MemoryUtil.memFree(functions);
        glfwTerminate();
    }

    private static long createOnAnyPlatform(@Nullable String title, int width, int height) {
        if (Platform.get() != Platform.LINUX) {
            // There is always a desktop, and seldom EGL.
            return create(GLFW_ANY_PLATFORM, title, width, height);
        }
        if (title == null) {
            return create(GLFW_PLATFORM_NULL, null, width, height);
        }
        // Left to choose, GLFW tries Wayland even where there is none, and libwayland prints an error.
        if (System.getenv("WAYLAND_DISPLAY") == null) {
            return create(GLFW_PLATFORM_X11, title, width, height);
        }
        disableNvidiaThreading();
        try {
            return create(GLFW_ANY_PLATFORM, title, width, height);
        } catch (DisplayException onWayland) {
            // GLFW trusts the variable, which may be left over from another session, and does not go on to X11.
            try {
                return create(GLFW_PLATFORM_X11, title, width, height);
            } catch (DisplayException onX11) {
                throw onX11.missing() == Missing.SCREEN ? onWayland : onX11;
            }
        }
    }

    private static long create(int platform, @Nullable String title, int width, int height) {
        glfwInitHint(GLFW_PLATFORM, platform);
        start();
        describeWindow(platform == GLFW_PLATFORM_NULL);
        long window = glfwCreateWindow(width, height, Objects.requireNonNullElse(title, ""), NULL, NULL);
        if (window == NULL) {
            throw withoutOpenGl(lastError(), null);
        }
        return window;
    }

    private static void start() {
        try {
            if (!glfwInit()) {
                throw new DisplayException(
                        Missing.SCREEN, "There is no display to open a window on (" + lastError() + ").", null);
            }
        } catch (IllegalStateException offTheFirstThread) {
            throw new DisplayException(
                    Missing.OPENGL,
                    "macOS opens a display only on a process's first thread. Start Java with -XstartOnFirstThread,"
                            + " and open the display from main.",
                    offTheFirstThread);
        }
    }

    /**
     * Under Wayland, NVIDIA's driver fails to make a context in a JVM unless this variable is 0. Other drivers ignore it,
     * and a value that the player has set is kept.
     */
    private static void disableNvidiaThreading() {
        try (SharedLibrary libc = APIUtil.apiCreateLibrary("libc.so.6");
                MemoryStack stack = MemoryStack.stackPush()) {
            int overwrite = 0;
            JNI.invokePPI(
                    MemoryUtil.memAddress(stack.ASCII("__GL_THREADED_OPTIMIZATIONS")),
                    MemoryUtil.memAddress(stack.ASCII("0")),
                    overwrite,
                    APIUtil.apiGetFunctionAddress(libc, "setenv"));
        }
    }

    private static boolean isRunning() {
        return glfwGetPlatform() != 0;
    }

    private static void describeWindow(boolean withoutDesktop) {
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_CONTEXT_CREATION_API, withoutDesktop ? GLFW_EGL_CONTEXT_API : GLFW_NATIVE_CONTEXT_API);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
    }

    private static DisplayException withoutOpenGl(String reason, @Nullable Throwable cause) {
        glfwTerminate();
        return new DisplayException(
                Missing.OPENGL,
                "OpenGL 3.3 is not available (" + reason + "). Install a graphics driver, or Mesa to draw in software.",
                cause);
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(description.get(0)), "no reason given");
        }
    }

    private static String reasonFor(Throwable error) {
        return error.getMessage() == null && error.getCause() != null
                ? reasonFor(error.getCause())
                : String.valueOf(error.getMessage());
    }
}
