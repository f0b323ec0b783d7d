package quiver.render.display;

import static org.lwjgl.glfw.GLFW.*;

import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;
import quiver.internal.listeners.Failures;
import quiver.internal.listeners.Listeners;
import quiver.render.atlas.Image;

/**
 * A window, or a picture that no one sees, with an OpenGL 3.3 core context. Both kinds behave alike. A process has one
 * display open at a time, and uses it from the thread that opened it, which for a window should be the main thread.
 *
 * <p>Sizes and positions are in points, which are {@link #scale} pixels each, so that a game looks the same on a dense
 * screen. Polling and presenting allocate nothing. Closing frees all that was made for the display.
 *
 * <p>A window's frame limit is at least 61. It does nothing while vsync works, and keeps a game from spinning where the
 * driver ignores vsync. To run flat out, turn off both.
 *
 * <p>On Linux, X11 is tried if Wayland cannot be reached. For Wayland, Quiver sets
 * {@code __GL_THREADED_OPTIMIZATIONS=0} unless it is set already, since NVIDIA's driver needs that. On macOS, opening a
 * display on any thread but the first throws.
 */
public final class Display implements AutoCloseable {
    /** While minimised, a window is not paced by the screen. */
    private static final double MINIMISED_FRAME_SECONDS = 1.0 / 60;

    private final Thread thread = Thread.currentThread();
    private final long window;
    private final boolean offscreen;
    private final Framebuffer framebuffer;
    private final Input input = new Input();
    private final FrameLimiter limiter = new FrameLimiter();
    private final @Nullable WindowEvents events;
    private Listeners<Runnable> resizeListeners = Listeners.of();
    private Listeners<Runnable> closeListeners = Listeners.of();
    private float scale = 1;
    private volatile boolean closeRequested;
    private boolean closed;

    private Display(@Nullable String title, int width, int height, float offscreenScale) {
        checkSize(width, height, offscreenScale);
        offscreen = title == null;
        window = offscreen ? Glfw.open(null, 1, 1) : Glfw.open(title, width, height);
        framebuffer = new Framebuffer();
        events = offscreen ? null : new WindowEvents(window, input);
        try {
            if (offscreen) {
                setPixels(toPixels(width, offscreenScale), toPixels(height, offscreenScale), offscreenScale);
            } else {
                setVsync(true);
                // Just above the screen's rounded rate, so that it holds back only a driver that ignores vsync.
                setFrameLimit(Monitors.highestRefreshRate() + 1);
                setPixels(width, height, 1);
                pollWindow(Objects.requireNonNull(events));
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /**
     * Opens a resizable window, paced by the screen's refresh. One that would not fit on the screen is made smaller.
     *
     * @throws DisplayException if there is no screen or no OpenGL
     */
    public static Display window(String title, int width, int height) {
        return new Display(Objects.requireNonNull(title, "title"), width, height, 1);
    }

    /**
     * Opens a display for screenshots, tests and profiles. On Linux it needs no desktop.
     *
     * @throws DisplayException if there is no OpenGL
     */
    public static Display offscreen(int width, int height) {
        return offscreen(width, height, 1);
    }

    /** Opens an offscreen display that stands for a screen of this many pixels to a point. */
    public static Display offscreen(int width, int height, float scale) {
        return new Display(null, width, height, scale);
    }

    public Input input() {
        return input;
    }

    public float width() {
        return pixelWidth() / scale;
    }

    public float height() {
        return pixelHeight() / scale;
    }

    public int pixelWidth() {
        return framebuffer.width();
    }

    public int pixelHeight() {
        return framebuffer.height();
    }

    /** Pixels to a point. It changes if the window moves to a screen of another density. */
    public float scale() {
        return scale;
    }

    /** The driver's name for the graphics hardware. */
    public String renderer() {
        checkOpen();
        return String.valueOf(GL33C.glGetString(GL33C.GL_RENDERER));
    }

    /** Changes the size: at once if offscreen, and otherwise when the desktop agrees. */
    public void resize(int width, int height) {
        checkOpen();
        checkSize(width, height, scale);
        if (events == null) {
            setPixels(toPixels(width, scale), toPixels(height, scale), scale);
        } else {
            events.requestSize(width, height);
        }
    }

    /** Sets whether presenting waits for the screen's refresh, as a window does at first. Offscreen it never does. */
    public void setVsync(boolean vsync) {
        checkOpen();
        if (!offscreen) {
            glfwSwapInterval(vsync ? 1 : 0);
        }
    }

    /** The most frames a second, or 0 for no limit. */
    public int frameLimit() {
        return limiter.limit();
    }

    /**
     * Has presenting sleep so that there are at most so many frames a second, with or without vsync; 0 is no limit. A
     * window starts with one more than its desktop's highest refresh rate, and an offscreen display with none.
     */
    public void setFrameLimit(int framesPerSecond) {
        if (framesPerSecond < 0) {
            throw new IllegalArgumentException(
                    "A frame limit must be positive, or 0 for none, not " + framesPerSecond + ".");
        }
        limiter.setLimit(framesPerSecond);
    }

    /** Takes in what has happened to the keyboard, the mouse and the window. */
    public void poll() {
        checkOpen();
        if (events != null) {
            pollWindow(events);
        }
        input.polled();
    }

    /** Shows what has been drawn. An offscreen display waits until the drawing is finished instead. */
    public void present() {
        checkOpen();
        if (offscreen) {
            GL33C.glFinish();
        } else {
            framebuffer.copyToWindow();
            glfwSwapBuffers(window);
        }
        input.nextPicture();
        if (limiter.limit() > 0) {
            // An early return is harmless: the next frame sleeps for longer.
            LockSupport.parkNanos(limiter.nanosToSleep(System.nanoTime()));
        }
    }

    /** A new image of what has been drawn, which presenting leaves as it is. */
    public Image screenshot() {
        checkOpen();
        return framebuffer.read();
    }

    /** Whether the player or {@link #requestClose} has asked to close. */
    public boolean isCloseRequested() {
        checkOpen();
        return closeRequested || glfwWindowShouldClose(window);
    }

    /** Unlike the rest, this may be called from any thread, and after closing. */
    public void requestClose() {
        closeRequested = true;
    }

    /** Calls the listener after each change of size or scale. */
    public void onResize(Runnable listener) {
        resizeListeners = resizeListeners.with(listener);
    }

    /** Calls the listener on closing, while OpenGL can still be used. Later listeners are called first. */
    public void onClose(Runnable listener) {
        closeListeners = closeListeners.withAt(0, listener);
    }

    /** Stops calling a listener that was given to {@link #onResize} or {@link #onClose}. */
    public void removeListener(Runnable listener) {
        resizeListeners = resizeListeners.without(listener);
        closeListeners = closeListeners.without(listener);
    }

    /** Refuses a closed display or a foreign thread, where a call to OpenGL would end the process. */
    public void checkOpen() {
        if (closed) {
            throw new IllegalStateException("This display has been closed.");
        }
        if (Thread.currentThread() != thread) {
            throw new IllegalStateException("Use this display from thread " + thread.getName() + ", which opened it.");
        }
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        checkOpen();
        try {
            Failures failures = new Failures();
            // One at a time, since closing one thing may close others, which then remove their listeners.
            while (!closeListeners.isEmpty()) {
                Runnable latest = closeListeners.array()[0];
                closeListeners = closeListeners.without(latest);
                failures.guard(latest);
            }
            failures.throwAny();
        } finally {
            closed = true;
            framebuffer.close();
            Glfw.close(window);
        }
    }

    private void pollWindow(WindowEvents events) {
        if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE) {
            glfwWaitEventsTimeout(MINIMISED_FRAME_SECONDS);
        } else {
            glfwPollEvents();
        }
        if (events.takeResize()) {
            setPixels(events.pixelWidth(), events.pixelHeight(), events.scale());
        }
    }

    private void setPixels(int width, int height, float newScale) {
        framebuffer.resize(width, height);
        scale = newScale;
        resizeListeners.callEach(Runnable::run);
    }

    private static int toPixels(int points, float scale) {
        return Math.round(points * scale);
    }

    private static void checkSize(int width, int height, float scale) {
        if (Math.min(width, height) < 1
                || toPixels(Math.min(width, height), scale) < 1
                || toPixels(Math.max(width, height), scale) > Image.MAX_SIDE) {
            throw new IllegalArgumentException("A display must be from 1x1 to " + Image.MAX_SIDE + "x" + Image.MAX_SIDE
                    + " pixels, not " + width + "x" + height + (scale == 1 ? "." : " times " + scale + "."));
        }
    }
}
