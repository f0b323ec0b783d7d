package quiver.render.atlas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** A rectangle of {@linkplain Colours colours} on the Java heap, at 4 bytes a pixel. It needs no closing. */
public final class Image {
    /** The greatest width and height. */
    public static final int MAX_SIDE = 16384;

    private final int width;
    private final int height;
    private final int[] pixels;

    /** A transparent image. */
    public Image(int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException("An image must be from 1x1 to " + MAX_SIDE + "x" + MAX_SIDE
                    + " pixels, not " + width + "x" + height + ".");
        }
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
    }

    public static Image filled(int width, int height, int colour) {
        Image image = new Image(width, height);
        Arrays.fill(image.pixels, colour);
        return image;
    }

    /** Reads a PNG file, or any other that stb_image knows, such as JPEG, BMP or TGA. */
    public static Image read(Path file) {
        if (Files.isDirectory(file)) {
            throw new ImageException("Cannot read image " + file + ": it is a folder.", null);
        }
        try {
            return ImageCodec.read(file);
        } catch (IOException e) {
            throw ArtFiles.failure("read image", file, e);
        }
    }

    /** Reads from the class path. The name is relative to the class's package unless it starts with a slash. */
    public static Image resource(Class<?> owner, String name) {
        return decode(ArtFiles.read("image", owner, name), name);
    }

    /** Decodes the contents of a file. The name is for error messages. */
    public static Image decode(byte[] file, String name) {
        return ImageCodec.decode(file, name);
    }

    public void writePng(Path file) {
        try {
            Files.write(file, ImageCodec.encodePng(this));
        } catch (IOException e) {
            throw ArtFiles.failure("write image", file, e);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int get(int x, int y) {
        return pixels[indexOf(x, y)];
    }

    public void set(int x, int y, int colour) {
        pixels[indexOf(x, y)] = colour;
    }

    /** The image's own array, in reading order. */
    public int[] pixels() {
        return pixels;
    }

    /** A copy of a rectangle of this image. */
    public Image crop(int x, int y, int width, int height) {
        if (x < 0 || y < 0 || width > this.width - x || height > this.height - y) {
            throw new IllegalArgumentException("A " + width + "x" + height + " rectangle at " + x + "," + y
                    + " does not fit in a " + this.width + "x" + this.height + " image.");
        }
        Image part = new Image(width, height);
        for (int row = 0; row < height; row++) {
            System.arraycopy(pixels, indexOf(x, y + row), part.pixels, row * width, width);
        }
        return part;
    }

    void paste(Image part, int x, int y) {
        for (int row = 0; row < part.height; row++) {
            System.arraycopy(part.pixels, row * part.width, pixels, indexOf(x, y + row), part.width);
        }
    }

    private int indexOf(int x, int y) {
        return Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width);
    }
}
