package quiver.render.atlas;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.internal.atlas.AtlasRegions;

/**
 * Every {@linkplain Sprites sprite} of a game, packed into one image. It lives on the Java heap and needs no display.
 *
 * <p>Looking a sprite up takes constant time, allocates nothing and ignores its flips. An animation has the size and
 * the pixels of its first frame. An atlas never changes, so threads may share it.
 */
public final class Atlas {
    private final Image image;
    private final long[] regions;
    private final @Nullable Animation[] animations;
    private final int white;
    private final Font font;

    Atlas(Packer.Packing packing, Map<Integer, Animation> animated, int white, Font font) {
        image = packing.image();
        regions = packing.regions();
        animations = new Animation[regions.length];
        animated.forEach((sprite, animation) -> animations[sprite] = animation);
        this.white = white;
        this.font = font;
    }

    public static AtlasBuilder builder() {
        return new AtlasBuilder();
    }

    /** The highest sprite. */
    public int size() {
        return regions.length - 1;
    }

    public int width(int sprite) {
        return AtlasRegions.width(region(sprite));
    }

    public int height(int sprite) {
        return AtlasRegions.height(region(sprite));
    }

    /** The {@linkplain Colours colour} of one of a sprite's pixels, counted from its top left. */
    public int pixel(int sprite, int x, int y) {
        long region = region(sprite);
        return image.get(
                AtlasRegions.x(region) + Objects.checkIndex(x, AtlasRegions.width(region)),
                AtlasRegions.y(region) + Objects.checkIndex(y, AtlasRegions.height(region)));
    }

    public boolean isAnimated(int sprite) {
        return animations[indexOf(sprite)] != null;
    }

    /** The still sprite that an animation shows this long after its start, with its flips. A still one is itself. */
    public int frame(int sprite, long millis) {
        Animation animation = animations[indexOf(sprite)];
        return animation == null ? sprite : animation.frameAt(millis) | (sprite & Sprites.FLIPS);
    }

    /** A sprite of one white pixel. */
    public int white() {
        return white;
    }

    /** The built-in font: Latin-1, box drawing, blocks and the rest of code page 437, in cells of 6x10 pixels. */
    public Font font() {
        return font;
    }

    /** The packed image itself: only read it. */
    public Image image() {
        return image;
    }

    /** Where a sprite lies in the {@link #image}: x, y, width and height in 16 bits each, from the lowest. */
    public long region(int sprite) {
        return regions[indexOf(sprite)];
    }

    private int indexOf(int sprite) {
        int index = Sprites.unflipped(sprite);
        if (index >= regions.length) {
            throw unknown(index);
        }
        return index;
    }

    private IllegalArgumentException unknown(int sprite) {
        return new IllegalArgumentException("The atlas has no sprite " + sprite + ". Its builder gave out "
                + (white == 1 ? "none." : "1 to " + (white - 1) + "."));
    }
}
