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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBImageWrite;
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
    void aSheetOfMillionsOfSpritesIsRefusedBeforeItIsCut() {
        assertThatThrownBy(() -> Atlas.builder().sheet(new Image(2048, 1024), 1, 1))
                .hasMessageContainingAll("2097152 sprites", "at most 1048576");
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

    @ParameterizedTest
    @ValueSource(strings = {"bmp", "tga", "jpg"})
    void otherFormatsAreReadWholeAndRefusedWhenCutShort(String format) throws IOException {
        Path file = folder.resolve("grey." + format);
        for (int side : new int[] {1, 5, 7, 32, 67}) {
            ByteBuffer rgb = BufferUtils.createByteBuffer(side * side * 3);
            new Random(side).ints(rgb.limit()).forEach(value -> rgb.put((byte) value));
            rgb.flip();
            assertThat(
                            switch (format) {
                                case "bmp" -> STBImageWrite.stbi_write_bmp(file.toString(), side, side, 3, rgb);
                                case "tga" -> STBImageWrite.stbi_write_tga(file.toString(), side, side, 3, rgb);
                                default -> STBImageWrite.stbi_write_jpg(file.toString(), side, side, 3, rgb, 90);
                            })
                    .isTrue();
            assertThat(Image.read(file).height()).isEqualTo(side);
        }
        byte[] whole = Files.readAllBytes(file);
        for (int length : new int[] {whole.length / 2, whole.length - 20}) {
            assertThatThrownBy(() -> Image.decode(Arrays.copyOf(whole, length), "torn"))
                    .hasMessageContainingAll("torn", "corrupt");
        }
    }

    @Test
    void anOversizedImageIsRefusedByItsHeader() throws IOException {
        byte[] png = ImageCodec.encodePng(new Image(1, 1));
        ByteBuffer.wrap(png).putInt(16, 20_000);
        assertThatThrownBy(() -> Image.decode(png, "vast.png")).hasMessageContainingAll("vast.png", "20000x1");
    }
}
