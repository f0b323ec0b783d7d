package quiver.render.atlas;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;

/** Image files through stb, since AWT hangs beside GLFW on macOS. */
final class ImageCodec {
    private static final int CHANNELS = 4;

    private ImageCodec() {}

    static Image decode(byte[] file, String name) {
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        ByteBuffer encoded = memAlloc(file.length).put(0, file);
        try {
            // The header alone tells whether decoding is worth the memory.
            if (STBImage.stbi_info_from_memory(encoded, width, height, channels)
                    && Math.max(width[0], height[0]) > Image.MAX_SIDE) {
                throw unreadable(
                        name,
                        "it is " + width[0] + "x" + height[0] + " pixels, and a side can be " + Image.MAX_SIDE
                                + " at most");
            }
            ByteBuffer rgba = STBImage.stbi_load_from_memory(encoded, width, height, channels, CHANNELS);
            if (rgba == null) {
                throw unreadable(name, "it is corrupt or not an image (" + STBImage.stbi_failure_reason() + ")");
            }
            try {
                Image image = new Image(width[0], height[0]);
                IntBuffer source = asRgbaInts(rgba);
                Arrays.setAll(image.pixels(), i -> Integer.rotateRight(source.get(i), Byte.SIZE));
                return image;
            } finally {
                STBImage.stbi_image_free(rgba);
            }
        } finally {
            memFree(encoded);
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

    private static ImageException unreadable(String name, String reason) {
        return new ImageException("Cannot read image " + name + ": " + reason + ".", null);
    }
}
