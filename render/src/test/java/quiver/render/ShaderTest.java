package quiver.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;
import quiver.render.display.Display;
import quiver.testing.Jvm;
import quiver.testing.Natives;
import quiver.testing.Pictures;

class ShaderTest {
    static final class HalfTurn {
        public static void main(String[] args) {
            try (Display display = Display.offscreen(64, 64)) {
                Canvas canvas = new Canvas(display, Atlas.builder().build(), 8);
                canvas.screen().draw(canvas.atlas().white(), 16, 16, 32, 32, (float) Math.PI, Colours.WHITE);
                System.out.println(Pictures.count(Pictures.present(canvas), Colours.WHITE) + " pixels");
            }
        }
    }

    @Test
    void aHalfTurnIsWholeOnADriverWhoseCosineIsTooLarge(@TempDir Path folder) throws IOException {
        Natives.assumeOpenGl();
        try (InputStream common = Program.class.getResourceAsStream("common.glsl")) {
            Files.writeString(
                    Files.createDirectories(folder.resolve("quiver/render")).resolve("common.glsl"),
                    new String(common.readAllBytes(), StandardCharsets.UTF_8) + "#define cos(x) (cos(x) * 1.00004)\n");
        }
        assertThat(Jvm.outputOf(
                        Jvm.of(HalfTurn.class, "-Xbootclasspath/a:" + folder).start()))
                .contains("1024 pixels");
    }
}
