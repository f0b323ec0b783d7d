package quiver.render.atlas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Collects sprites, numbering them from 1 as they come, and packs them into an {@link Atlas}. Images are copied.
 *
 * <p>An atlas is at most {@link Image#MAX_SIDE} pixels a side, and a sheet that would bring it to over 1,048,576
 * sprites is refused. An image that is missing, corrupt, cut short or too large for the heap throws an
 * {@link ImageException} that names it.
 */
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

    /**
     * Adds a font from a sheet of code page 437, which has 16 rows of 16 glyphs. They must be light, on a background
     * that is transparent, black or one other colour such as magenta. Dark glyphs on white serve too.
     *
     * @throws IllegalArgumentException if the sheet's size, or ink where the space should be, shows that it has another layout
     */
    public Font cp437(Image sheet) {
        return Cp437Font.addTo(this, sheet);
    }

    /**
     * Adds every character of a TrueType or OpenType font, in cells of this height in pixels and as wide as its digits.
     * Fonts of fixed pitch look best. A collection gives its first font. Checksums catch accidental damage, but use only
     * files that you trust, since stb reads their outlines without checks.
     *
     * @throws ImageException if the file is missing, cut short, damaged or not a font
     */
    public Font trueType(Path file, int height) {
        return trueType(file, height, character -> true);
    }

    /** The same with only some characters, which spares time and memory where a font has tens of thousands. */
    public Font trueType(Path file, int height, IntPredicate characters) {
        return TrueTypeFont.addTo(this, ArtFiles.read("font", file), file.toString(), height, characters);
    }

    /** The same from the class path. The name is relative to the class's package unless it starts with a slash. */
    public Font trueType(Class<?> owner, String name, int height) {
        return TrueTypeFont.addTo(this, ArtFiles.read("font", owner, name), name, height, character -> true);
    }

    /** Packs the sprites, with a plain white one and the built-in font after them. The builder can go on. */
    public Atlas build() {
        AtlasBuilder all = new AtlasBuilder();
        all.images.addAll(images);
        int white = all.keep(Image.filled(1, 1, Colours.WHITE));
        Font font = BuiltInFont.addTo(all);
        return new Atlas(Packer.pack(all.images), animations, white, font);
    }

    /** Adds images, which nobody else holds, as a sheet of one row. */
    Sheet row(List<Image> sprites) {
        Sheet sheet = new Sheet(images.size() + 1, sprites.size(), 1);
        images.addAll(sprites);
        return sheet;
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
