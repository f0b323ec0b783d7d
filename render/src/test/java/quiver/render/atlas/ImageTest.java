package quiver.render.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.testing.Pictures;

class ImageTest {
    @TempDir
    Path folder;

    @Test
    void aPngKeepsEveryColourAndAlpha() {
        Image image = new Image(13, 7);
        Random random = new Random(1);
        Arrays.setAll(image.pixels(), i -> random.nextInt());
        Path file = folder.resolve("with space.png");
        image.writePng(file);
        assertThat(Pictures.differences(Image.read(file), image)).isZero();
    }

    @Test
    void channelsAreInTheOrderThatFilesHaveThem() {
        byte[] portablePixmap = "P6 1 1 255 ABC".getBytes(StandardCharsets.US_ASCII);
        assertThat(Image.decode(portablePixmap, "one.ppm").get(0, 0)).isEqualTo(0xFF414243);
    }

    @Test
    void aMissingImageIsNamed() {
        assertThatThrownBy(() -> Image.read(folder.resolve("hero.png")))
                .isInstanceOf(ImageException.class)
                .hasMessageContainingAll("hero.png", "no such file");
        assertThatThrownBy(() -> Image.resource(ImageTest.class, "hero.png"))
                .isInstanceOf(ImageException.class)
                .hasMessageContainingAll("hero.png", "class path");
        assertThatThrownBy(() -> new Image(1, 1).writePng(folder.resolve("absent/shot.png")))
                .isInstanceOf(ImageException.class)
                .hasMessageContainingAll("shot.png", "no such file");
    }

    @Test
    void aCorruptImageIsNamed() throws IOException {
        byte[] png = ImageCodec.encodePng(Pictures.noise(16, 16, 1));
        Path file = folder.resolve("torn.png");
        for (int length : new int[] {0, 5, 20, png.length / 2}) {
            Files.write(file, Arrays.copyOf(png, length));
            assertThatThrownBy(() -> Image.read(file))
                    .isInstanceOf(ImageException.class)
                    .hasMessageContainingAll("torn.png", "corrupt");
        }
        assertThatThrownBy(() -> Image.resource(ImageTest.class, "font.txt"))
                .hasMessageContainingAll("font.txt", "not an image");
    }

    @Test
    void anOversizedImageIsRefusedByItsHeader() throws IOException {
        byte[] png = ImageCodec.encodePng(new Image(1, 1));
        ByteBuffer.wrap(png).putInt(16, 20_000);
        assertThatThrownBy(() -> Image.decode(png, "vast.png")).hasMessageContainingAll("vast.png", "20000x1");
    }
}
