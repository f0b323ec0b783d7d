package quiver.tiled;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** An image that a map refers to or embeds. Reading a map opens no image. Immutable. */
public final class ImageSource {
    private final Origin origin;
    private final @Nullable Path file;
    private final byte[] embedded;
    private final int width;
    private final int height;
    private final int transparentColour;

    private ImageSource(Node owner) {
        boolean isEmbedded = owner.has("imagedata");
        origin = owner.get(isEmbedded ? "imagedata" : "image").origin;
        file = isEmbedded ? null : owner.get("image").asPath();
        embedded = isEmbedded ? decode(owner.get("imagedata")) : new byte[0];
        width = owner.size("imagewidth", 0);
        height = owner.size("imageheight", 0);
        transparentColour = owner.colour("transparentcolor", 0);
    }

    static @Nullable ImageSource of(Node owner) {
        return owner.has("imagedata") || !owner.text("image", "").isEmpty() ? new ImageSource(owner) : null;
    }

    private static byte[] decode(Node data) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Base64Text text = new Base64Text(data.origin, bytes::writeBytes);
        text.add(data.asText().toCharArray(), 0, data.asText().length());
        text.finish();
        return bytes.toByteArray();
    }

    public Origin origin() {
        return origin;
    }

    /** The file, or null if the image is {@linkplain #embedded embedded}. */
    public @Nullable Path file() {
        return file;
    }

    /** A copy of the bytes of an embedded image file. */
    public byte[] embedded() {
        return embedded.clone();
    }

    /** The width in pixels when the map was saved, or 0 if it does not say. */
    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The colour that stands for no pixel, as 0xAARRGGBB, or 0 if there is none. */
    public int transparentColour() {
        return transparentColour;
    }
}
