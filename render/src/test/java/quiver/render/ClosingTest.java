package quiver.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.testing.Garbage;
import quiver.testing.Jvm;
import quiver.testing.Natives;
import quiver.testing.Pictures;

class ClosingTest {
    /** Prints the native bytes that LWJGL still holds after each of two whole lives of a display. */
    static final class TwoLives {
        public static void main(String[] args) throws IOException {
            for (int life = 0; life < 2; life++) {
                Path shot = Files.createTempFile("quiver", ".png");
                try (Display display = Display.offscreen(32, 32)) {
                    Pictures.present(busyCanvas(display)).writePng(shot);
                    Image.read(shot);
                } finally {
                    Files.delete(shot);
                }
                long[] bytes = {0};
                MemoryUtil.memReport((address, size, thread, name, trace) -> bytes[0] += size);
                System.out.println("held " + bytes[0]);
            }
        }
    }

    @Test
    void aClosedDisplayLeavesNoNativeMemory() throws IOException {
        Natives.assumeOpenGl();
        String output = Jvm.outputOf(
                Jvm.of(TwoLives.class, "-Dorg.lwjgl.util.DebugAllocator=true").start());
        List<String> held =
                output.lines().filter(line -> line.startsWith("held")).toList();
        // LWJGL keeps a little for good, for its own callbacks.
        assertThat(held).as(output).hasSize(2).containsOnly(held.get(0));
    }

    @Test
    void aCanvasKeepsNeitherADroppedLayerNorItsTexture() {
        try (Display display = Natives.offscreen(32, 32)) {
            Canvas canvas = busyCanvas(display);
            Garbage.assertCollected(drawAndDrop(canvas));
            Garbage.assertCollected(drawAndDrop(canvas));
            long objects = liveObjects();
            Garbage.assertCollected(drawAndDrop(canvas));
            assertThat((long) liveObjects()).isEqualTo(objects);
            canvas.close();
            assertThat(liveObjects()).isZero();
        }
    }

    private static WeakReference<?> drawAndDrop(Canvas canvas) {
        TileLayer layer = new TileLayer(4, 4);
        canvas.draw(layer);
        return new WeakReference<>(layer);
    }

    @Test
    void aClosedCanvasLeavesNoOpenGlObject() {
        try (Display display = Natives.offscreen(32, 32)) {
            Canvas canvas = busyCanvas(display);
            assertThat(liveObjects()).isPositive();
            canvas.close();
            assertThat(liveObjects()).isZero();
            assertThatThrownBy(canvas::present).hasMessageContaining("canvas has been closed");
        }
    }

    @Test
    void aLayerOutlivesItsDisplayAndClosedThingsSaySo() {
        TileLayer layer = new TileLayer(4, 4, (x, y) -> 1);
        for (int life = 0; life < 2; life++) {
            Canvas canvas;
            try (Display display = Natives.offscreen(8, 8)) {
                canvas = new Canvas(display, Atlas.builder().build(), 8);
                canvas.draw(layer);
                assertThat(Pictures.count(Pictures.present(canvas), Colours.WHITE))
                        .isEqualTo(64);
            }
            assertThatThrownBy(() -> canvas.draw(layer)).hasMessageContaining("display has been closed");
        }
        layer.close();
    }

    private static Canvas busyCanvas(Display display) {
        Canvas canvas = new Canvas(display, Atlas.builder().build(), 8);
        canvas.draw(new TileLayer(4, 4));
        canvas.draw(new ShadeLayer(4, 4, (x, y) -> Colours.BLACK));
        canvas.text().print("Bye");
        canvas.flush();
        return canvas;
    }

    private static long liveObjects() {
        return IntStream.range(1, 200)
                .filter(name -> GL33C.glIsTexture(name)
                        || GL33C.glIsBuffer(name)
                        || GL33C.glIsProgram(name)
                        || GL33C.glIsShader(name)
                        || GL33C.glIsVertexArray(name))
                .count();
    }
}
