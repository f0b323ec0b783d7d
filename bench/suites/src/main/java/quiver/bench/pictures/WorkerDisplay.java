package quiver.bench.pictures;

import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;
import quiver.render.display.Display;

/** Opens offscreen displays on JMH's worker threads. */
public final class WorkerDisplay {
    private WorkerDisplay() {}

    public static Display open(int width, int height) {
        // macOS wants the first thread, which JMH keeps for timing. This build of GLFW forwards its calls there.
        if (Platform.get() == Platform.MACOSX) {
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        return Display.offscreen(width, height);
    }
}
