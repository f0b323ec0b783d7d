package quiver.render.display;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import quiver.render.Canvas;
import quiver.render.atlas.Atlas;
import quiver.stats.Preloader;
import quiver.testing.Jvm;
import quiver.testing.VirtualDesktop;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WindowTest {
    private static final int GREEN = 0xFF00FF00;
    private static final String EVERY_EVENT =
            "mousemove 5 5 key a keydown shift key slash keyup shift mousemove 30 20 click 1 click 4 click 4";

    /** Reports what its window heard, and what its frames allocated after the first Enter. */
    static final class Listener {
        public static void main(String[] args) {
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            List<Key> strokes = new ArrayList<>();
            StringBuilder typed = new StringBuilder();
            float wheel = 0;
            long bytes = 0;
            boolean warm = false;
            try (Display display = Display.window("Listener", 100, 80)) {
                Canvas canvas = new Canvas(display, Atlas.builder().build(), 8);
                Input input = display.input();

                while (!strokes.contains(Key.ESCAPE)) {
                    long before = threads.getCurrentThreadAllocatedBytes();
                    canvas.screen().fill(0, 0, display.width(), display.height(), GREEN);
                    canvas.present();
                    display.poll();
                    bytes += threads.getCurrentThreadAllocatedBytes() - before;
                    for (int i = 0; i < input.strokeCount(); i++) {
                        strokes.add(input.stroke(i));
                    }
                    typed.append(input.typed());
                    wheel += input.wheel();
                    if (input.wasPressed(Key.ENTER) && !warm) {
                        Preloader.preload(List.of(Listener.class));
                        warm = true;
                        bytes = 0;
                    }
                }
                System.out.println(strokes + " typed " + typed + " wheel " + wheel);
                System.out.println("mouse " + input.mouseX() + "," + input.mouseY() + " size " + display.width());
                System.out.println("allocated " + bytes + " bytes");
            }
        }
    }

    /** Asks for the reference game's window. */
    static final class Opener {
        public static void main(String[] args) {
            try (Display display = Display.window("Opener", 1280, 720)) {
                System.out.println(display.pixelWidth() + "x" + display.pixelHeight() + " at " + display.frameLimit());
            }
        }
    }

    @Test
    void aWindowFitsASmallScreenAndHasAFrameLimit(@TempDir Path folder) throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(folder, 640, 480)) {
            assertThat(Jvm.outputOf(desktop.start(Jvm.of(Opener.class)))).contains("640x360 at 61");
        }
    }

    @Test
    void aStaleWaylandDisplayFallsBackToX11(@TempDir Path folder) throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(folder, 1280, 720)) {
            ProcessBuilder opener = Jvm.of(Opener.class);
            opener.environment().put("XDG_SESSION_TYPE", "wayland");
            opener.environment().put("XDG_RUNTIME_DIR", folder.toString());
            opener.environment().put("WAYLAND_DISPLAY", "gone");
            assertThat(Jvm.outputOf(desktop.start(opener))).contains("1280x720");
        }
    }

    @Test
    void aWindowHearsEveryEventWithoutAllocating(@TempDir Path folder) throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(folder, 320, 240)) {
            // On JDK 25, LWJGL's versioned classes allocate for each call to GLFW unless escape analysis removes it.
            Process game = desktop.start(Jvm.of(Listener.class, "-Djdk.util.jar.enableMultiRelease=false"));
            desktop.await("the first picture", () -> desktop.pixel(99, 79) == GREEN);
            for (int round = 1; round <= 4; round++) {
                int width = 100 + 25 * round;
                desktop.xdotool(EVERY_EVENT + " search --name Listener windowsize " + width + " 80");
                desktop.await("a wider picture", () -> desktop.pixel(width - 1, 79) == GREEN);
                desktop.xdotool("key Return");
            }
            desktop.xdotool("key Escape");
            assertThat(Jvm.outputOf(game))
                    .contains(
                            "ENTER, A, LEFT_SHIFT, SLASH, MOUSE_LEFT, ENTER, ESCAPE] typed a?a?a?a? wheel 8.0",
                            "mouse 30.0,20.0 size 200.0",
                            "allocated 0 bytes");
            assertThat(game.waitFor()).isZero();
        }
    }
}
