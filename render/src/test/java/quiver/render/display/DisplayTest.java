package quiver.render.display;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import quiver.testing.Jvm;
import quiver.testing.Natives;

class DisplayTest {
    /** Tries a window and then an offscreen display, as a game with a fallback would. */
    static final class Opener {
        public static void main(String[] args) {
            for (boolean window : new boolean[] {true, false}) {
                try (Display display = window ? Display.window("Test", 8, 8) : Display.offscreen(8, 8)) {
                    System.out.println("opened on " + display.renderer());
                } catch (DisplayException e) {
                    System.out.println(e.missing() + ": " + e.getMessage());
                }
            }
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutADesktopAWindowSaysSoAndOffscreenStillWorks() throws IOException {
        Natives.assumeOpenGl();
        assertThat(Jvm.outputOf(Jvm.of(Opener.class).start()))
                .containsSubsequence("SCREEN: There is no display to open a window on", "opened on");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutADriverItSaysWhatToInstall(@TempDir Path noDrivers) throws IOException {
        Natives.assumeOpenGl();
        ProcessBuilder opener = Jvm.of(Opener.class);
        opener.environment().put("__EGL_VENDOR_LIBRARY_DIRS", noDrivers.toString());
        assertThat(Jvm.outputOf(opener.start())).contains("OPENGL: OpenGL 3.3 is not available", "Mesa");
    }

    @Test
    void misuseIsRefusedAndLeavesTheDisplayWorking() {
        assertThatThrownBy(() -> Display.offscreen(0, 10)).hasMessageContaining("0x10");
        try (Display display = Natives.offscreen(8, 8)) {
            assertThatThrownBy(() -> Display.offscreen(8, 8)).hasMessageContaining("open already");
            assertThatThrownBy(() -> display.resize(100_000, 1)).hasMessageContaining("100000x1");
            assertThatThrownBy(() -> CompletableFuture.runAsync(display::present, task -> new Thread(task).start())
                            .join())
                    .hasMessageContaining("which opened it");
            display.resize(20, 10);
            assertThat(display.screenshot().width()).isEqualTo(20);
            assertThat(display.isCloseRequested()).isFalse();
            display.requestClose();
            assertThat(display.isCloseRequested()).isTrue();
        }
    }
}
