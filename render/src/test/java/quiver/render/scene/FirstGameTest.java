package quiver.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import quiver.render.atlas.Colours;
import quiver.testing.Jvm;
import quiver.testing.VirtualDesktop;

class FirstGameTest {
    private static final int HERO = 0xFFFFD040;
    private static final int GRASS = 0xFF407040;

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theHeroWalksByTheKeysAndPushesTheFogBack(@TempDir Path folder) throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(folder, 640, 360)) {
            desktop.start(Jvm.of(FirstGame.class));
            desktop.await("the hero", () -> tile(desktop, 0) == HERO);
            assertThat(tile(desktop, 5)).isEqualTo(Colours.BLACK);
            desktop.xdotool("mousemove 5 5 key Right");
            desktop.await("a step", () -> tile(desktop, 1) == HERO && tile(desktop, 0) == GRASS);
            desktop.await("less fog", () -> tile(desktop, 5) == GRASS);
        }
    }

    @Test
    void theManualShowsThisVeryClass() throws IOException {
        String source = Files.readString(Path.of("src/test/java/quiver/render/scene/FirstGame.java"));
        String game = source.substring(source.indexOf("final class"));
        assertThat(Files.readString(Path.of("../docs/rendering.md"))).contains(game);
        assertThat(game.lines().count()).isLessThanOrEqualTo(50);
    }

    private static int tile(VirtualDesktop desktop, int column) {
        return desktop.pixel(64 * column + 32, 116);
    }
}
