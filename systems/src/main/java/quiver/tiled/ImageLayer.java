package quiver.tiled;

import org.jspecify.annotations.Nullable;

/** A layer of one image, with its top left corner at the layer's offset. Immutable. */
public final class ImageLayer extends Layer {
    private final @Nullable ImageSource image;
    private final boolean repeatsX;
    private final boolean repeatsY;

    ImageLayer(Node node, @Nullable GroupLayer group) {
        super(node, group);
        image = ImageSource.of(node);
        repeatsX = node.flag("repeatx", false);
        repeatsY = node.flag("repeaty", false);
    }

    /** The image, or null if none has been chosen. */
    public @Nullable ImageSource image() {
        return image;
    }

    public boolean repeatsX() {
        return repeatsX;
    }

    public boolean repeatsY() {
        return repeatsY;
    }
}
