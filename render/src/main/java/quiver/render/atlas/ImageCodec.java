package quiver.render.atlas;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;

/** Image files through stb, since AWT hangs beside GLFW on macOS. */
final class ImageCodec {
    private static final int CHANNELS = 4;

    /** PNG at one bit a pixel and deflate's best ratio. No format that stb reads packs a whole picture tighter. */
    private static final int MOST_PIXELS_PER_BYTE = 8 * 1032;

    private ImageCodec() {}

    static Image decode(byte[] file, String name) {
        ByteBuffer encoded = memAlloc(file.length).put(0, file);
        try {
            return decode(encoded, name);
        } finally {
            memFree(encoded);
        }
    }

    /** The file is kept off the heap, which then needs room only for the pixels. */
    static Image read(Path path) throws IOException {
        try (SeekableByteChannel file = Files.newByteChannel(path)) {
            if (file.size() > Integer.MAX_VALUE) {
                throw unreadable(path.toString(), "the file is over 2 GiB, which is more than any image needs");
            }
            ByteBuffer encoded = memAlloc((int) file.size());
            try {
                while (encoded.hasRemaining() && file.read(encoded) >= 0) {
                    // Each read takes a part.
                }
                return decode(encoded.flip(), path.toString());
            } finally {
                memFree(encoded.clear());
            }
        }
    }

    private static Image decode(ByteBuffer encoded, String name) {
        Image image = blankImageFor(encoded, name);
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        try (StbInput source = new StbInput(encoded)) {
            // stb cannot go back to the start of a source that has ended while it was guessing the format.
            ByteBuffer rgba = encoded.limit() < StbInput.READ_AHEAD_BYTES
                    ? STBImage.stbi_load_from_memory(encoded, width, height, channels, CHANNELS)
                    : STBImage.stbi_load_from_callbacks(source.callbacks, NULL, width, height, channels, CHANNELS);
            if (rgba == null) {
                throw corrupt(name, STBImage.stbi_failure_reason());
            }
            try {
                if (source.wasOverrun() || width[0] != image.width() || height[0] != image.height()) {
                    throw corrupt(name, "the file ends before its last pixel");
                }
                IntBuffer pixels = asRgbaInts(rgba);
                Arrays.setAll(image.pixels(), i -> Integer.rotateRight(pixels.get(i), Byte.SIZE));
                return image;
            } finally {
                STBImage.stbi_image_free(rgba);
            }
        }
    }

    /** The header alone tells whether decoding is worth the time and the memory. */
    private static Image blankImageFor(ByteBuffer encoded, String name) {
        int[] widths = new int[1];
        int[] heights = new int[1];
        if (!STBImage.stbi_info_from_memory(encoded, widths, heights, new int[1])) {
            throw corrupt(name, STBImage.stbi_failure_reason());
        }
        int width = widths[0];
        // A BMP that is stored from the top down has a negative height.
        long height = Math.abs((long) heights[0]);
        String size = width + "x" + height + " pixels";
        if (Math.min(width, height) < 1 || Math.max(width, height) > Image.MAX_SIDE) {
            throw unreadable(name, "it is " + size + ", and a side can be from 1 to " + Image.MAX_SIDE);
        }
        if (width * height > (long) encoded.limit() * MOST_PIXELS_PER_BYTE) {
            throw corrupt(name, "it claims " + size + " in a file of " + encoded.limit() + " bytes");
        }
        try {
            return new Image(width, (int) height);
        } catch (OutOfMemoryError e) {
            throw unreadable(
                    name,
                    "it is " + size + ", which need " + ((width * height * CHANNELS) >> 20)
                            + " MiB, and the heap has no such room. Use a smaller image");
        }
    }

    static byte[] encodePng(Image image) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ByteBuffer rgba = memAlloc(image.pixels().length * CHANNELS);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] bytes = new byte[size];
            STBIWriteCallback.getData(data, size).get(bytes);
            file.writeBytes(bytes);
        })) {
            IntBuffer target = asRgbaInts(rgba);
            for (int colour : image.pixels()) {
                target.put(Integer.rotateLeft(colour, Byte.SIZE));
            }
            if (!STBImageWrite.stbi_write_png_to_func(sink, NULL, image.width(), image.height(), CHANNELS, rgba, 0)) {
                throw new IOException("the encoder ran out of memory");
            }
            return file.toByteArray();
        } finally {
            memFree(rgba);
        }
    }

    private static IntBuffer asRgbaInts(ByteBuffer bytes) {
        return bytes.duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
    }

    private static ImageException corrupt(String name, @Nullable String detail) {
        return unreadable(name, "it is corrupt or not an image (" + detail + ")");
    }

    private static ImageException unreadable(String name, String reason) {
        return new ImageException("Cannot read image " + name + ": " + reason + ".", null);
    }
}
