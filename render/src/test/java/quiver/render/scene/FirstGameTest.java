package quiver.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.testing.Jvm;
import quiver.testing.VirtualDesktop;

/** Plays the starter's smallest game, which is built outside this project, in a real window. */
class FirstGameTest {
    private static final Path SOURCE = Path.of("../examples/starter/src/main/java/colony/FirstGame.java");
    private static final Path RESOURCES = Path.of("../examples/starter/src/main/resources");
    private static final int TILE = 32;

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theHeroWalksByTheKeysAndLeavesRememberedTilesBehind(@TempDir Path folder) throws Exception {
        int tunic = Image.read(RESOURCES.resolve("colony/sprites.png")).get(10 * 8 + 4, 4);
        try (VirtualDesktop desktop = new VirtualDesktop(folder, 640, 360)) {
            desktop.start(Jvm.ofSource(SOURCE, RESOURCES));
            desktop.await("the hero", () -> tile(desktop, 0) == tunic);
            int floor = tile(desktop, 1);
            assertThat(tile(desktop, -7)).isEqualTo(Colours.BLACK);
            desktop.xdotool("mousemove 5 5 key --delay 200 Right Right Right");
            desktop.await(
                    "dim floor behind him", () -> tile(desktop, -7) != Colours.BLACK && tile(desktop, -1) == floor);
            assertThat(Colours.red(tile(desktop, -7))).isLessThan(Colours.red(floor));
            assertThat(tile(desktop, 0)).isEqualTo(tunic);
        }
    }

    @Test
    void theWholeFileIsAtMostFiftyLines() throws IOException {
        assertThat(Files.readAllLines(SOURCE)).hasSizeLessThanOrEqualTo(50);
    }

    /** The middle of the tile so many columns from the hero, whom the camera follows. */
    private static int tile(VirtualDesktop desktop, int columns) {
        return desktop.pixel(321 + TILE * columns, 181);
    }
}
