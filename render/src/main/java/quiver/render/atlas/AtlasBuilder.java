package quiver.render.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects sprites, numbering them from 1 as they come, and packs them into an {@link Atlas}. Images are copied. */
public final class AtlasBuilder {
    /** As many as the largest atlas holds at 16x16 pixels each. */
    private static final int MAX_SPRITES = 1 << 20;

    private final List<Image> images = new ArrayList<>();
    private final Map<Integer, Animation> animations = new HashMap<>();

    AtlasBuilder() {}

    /** Adds a whole image as one sprite. */
    public int add(Image image) {
        return keep(image.crop(0, 0, image.width(), image.height()));
    }

    /** Cuts an image into sprites that touch each other and its edges. */
    public Sheet sheet(Image image, int spriteWidth, int spriteHeight) {
        return sheet(image, spriteWidth, spriteHeight, 0, 0);
    }

    /**
     * Cuts an image into as many whole sprites as fit, as Tiled does.
     *
     * @param margin the pixels above the first row and left of the first column
     * @param spacing the pixels between neighbours
     */
    public Sheet sheet(Image image, int spriteWidth, int spriteHeight, int margin, int spacing) {
        if (spriteWidth < 1
                || spriteHeight < 1
                || margin < 0
                || spacing < 0
                || spriteWidth > image.width() - margin
                || spriteHeight > image.height() - margin) {
            throw new IllegalArgumentException("A " + image.width() + "x" + image.height() + " image holds no "
                    + spriteWidth + "x" + spriteHeight + " sprites with a margin of " + margin + " and a spacing of "
                    + spacing + ".");
        }
        int columns = 1 + (image.width() - margin - spriteWidth) / (spriteWidth + spacing);
        int rows = 1 + (image.height() - margin - spriteHeight) / (spriteHeight + spacing);
        if (images.size() + columns * rows > MAX_SPRITES) {
            throw new IllegalArgumentException("A " + image.width() + "x" + image.height() + " image makes "
                    + columns * rows + " sprites of " + spriteWidth + "x" + spriteHeight
                    + " pixels, and sheets can bring an atlas to at most "
                    + MAX_SPRITES + ". Check the size of the sprites.");
        }
        Sheet sheet = new Sheet(images.size() + 1, columns, rows);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int x = margin + column * (spriteWidth + spacing);
                int y = margin + row * (spriteHeight + spacing);
                keep(image.crop(x, y, spriteWidth, spriteHeight));
            }
        }
        return sheet;
    }

    /** Adds a sprite that shows these in turn, each for the same time, wherever it is drawn. */
    public int animation(int millisPerFrame, int... frames) {
        int[] millis = new int[frames.length];
        Arrays.fill(millis, millisPerFrame);
        return animation(frames, millis);
    }

    /** Adds an animation with a time for each frame. Frames are still, unflipped sprites of one size. */
    public int animation(int[] frames, int[] millis) {
        Animation animation = new Animation(frames, millis);
        Image first = still(frames[0]);
        for (int frame : frames) {
            Image image = still(frame);
            if (image.width() != first.width() || image.height() != first.height()) {
                throw new IllegalArgumentException("The frames of an animation must be of one size, but sprite "
                        + frames[0] + " is " + first.width() + "x" + first.height() + " and sprite " + frame + " is "
                        + image.width() + "x" + image.height() + ".");
            }
        }
        int sprite = keep(first);
        animations.put(sprite, animation);
        return sprite;
    }

    /** Packs the sprites, with a plain white one and the built-in font after them. The builder can go on. */
    public Atlas build() {
        AtlasBuilder all = new AtlasBuilder();
        all.images.addAll(images);
        int white = all.keep(Image.filled(1, 1, Colours.WHITE));
        Font font = BuiltInFont.addTo(all);
        return new Atlas(Packer.pack(all.images), animations, white, font);
    }

    private int keep(Image image) {
        images.add(image);
        return images.size();
    }

    private Image still(int sprite) {
        if (sprite < 1 || sprite > images.size() || animations.containsKey(sprite)) {
            throw new IllegalArgumentException(
                    "A frame must be a still, unflipped sprite of this builder, and " + sprite + " is not.");
        }
        return images.get(sprite - 1);
    }
}
